package dev.hotcart.drop.schedule;

import static java.util.Comparator.comparing;

import dev.hotcart.catalog.DropTerms;
import dev.hotcart.common.capacity.Chore;
import dev.hotcart.common.capacity.Pace;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BinaryOperator;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** This instance's copy of the draws and lines that have work to do, or are about to. It is a fraction of a second old. */
@Component
public class DueDrops {
    private record Copy(List<Drop> draws, Map<String, DropTerms> bySku) {}

    private static final Duration LOOK_AHEAD = Duration.ofSeconds(1);

    private final List<Pace> paces = new CopyOnWriteArrayList<>();
    private final DropTable table;
    private final Clock clock;
    private volatile Copy copy = new Copy(List.of(), Map.of());

    DueDrops(DropTable table, Clock clock) {
        this.table = table;
        this.clock = clock;
    }

    @Bean
    Chore drawWatching() {
        return new Chore(
                "due-draws", paceWhileAnyIsDue(Duration.ofMillis(200), LOOK_AHEAD.dividedBy(2)), this::refresh);
    }

    /** For work on the due draws, which rests while there are none. */
    public Chore whileAnyIsDue(String name, Duration pause, Runnable work) {
        return new Chore(name, paceWhileAnyIsDue(pause, Duration.ofMinutes(1)), work);
    }

    private Pace paceWhileAnyIsDue(Duration pause, Duration otherwise) {
        Pace pace = new Pace(pause, otherwise);
        paces.add(pace);
        return pace;
    }

    public void refresh() {
        Instant now = clock.instant();
        List<Drop> draws = table.unfinishedBy(now.plus(LOOK_AHEAD));
        Map<String, DropTerms> bySku = new HashMap<>();
        draws.stream()
                .filter(draw -> draw.isDraw() && !draw.terms().hasEnded(now))
                .forEach(draw -> draw.skus()
                        .forEach(sku ->
                                bySku.merge(sku, draw.terms(), BinaryOperator.minBy(comparing(DropTerms::startsAt)))));
        copy = new Copy(draws, bySku);
        if (!draws.isEmpty()) {
            paces.forEach(Pace::wake);
        }
    }

    public List<Drop> running() {
        return copy.draws().stream().filter(draw -> isRunning(draw.terms())).toList();
    }

    public List<Drop> ended() {
        return copy.draws().stream()
                .filter(draw -> draw.terms().hasEnded(clock.instant()))
                .toList();
    }

    public Optional<DropTerms> runningDrawFor(String sku) {
        return Optional.ofNullable(copy.bySku().get(sku)).filter(this::isRunning);
    }

    private boolean isRunning(DropTerms draw) {
        Instant now = clock.instant();
        return draw.hasStarted(now) && !draw.hasEnded(now);
    }
}
