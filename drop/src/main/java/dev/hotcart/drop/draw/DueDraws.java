package dev.hotcart.drop.draw;

import dev.hotcart.catalog.DropTerms;
import dev.hotcart.drop.schedule.Drop;
import dev.hotcart.drop.schedule.DropTable;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** This instance's copy of the draws that have work to do, or are about to. It is a fraction of a second old. */
@Component
class DueDraws {
    private record Copy(List<Drop> draws, Map<String, DropTerms> bySku) {}

    private static final Duration LOOK_AHEAD = Duration.ofSeconds(1);

    private final DropTable table;
    private final Clock clock;
    private volatile Copy copy = new Copy(List.of(), Map.of());

    DueDraws(DropTable table, Clock clock) {
        this.table = table;
        this.clock = clock;
    }

    @Scheduled(fixedDelay = 200)
    void refresh() {
        Instant now = clock.instant();
        List<Drop> draws = table.unfinishedBy(now.plus(LOOK_AHEAD));
        Map<String, DropTerms> bySku = new HashMap<>();
        draws.stream()
                .filter(draw -> !draw.terms().hasEnded(now))
                .forEach(draw -> draw.skus().forEach(sku -> bySku.put(sku, draw.terms())));
        copy = new Copy(draws, bySku);
    }

    List<Drop> running() {
        return copy.draws().stream().filter(draw -> isRunning(draw.terms())).toList();
    }

    List<Drop> ended() {
        return copy.draws().stream()
                .filter(draw -> draw.terms().hasEnded(clock.instant()))
                .toList();
    }

    Optional<DropTerms> runningFor(String sku) {
        return Optional.ofNullable(copy.bySku().get(sku)).filter(this::isRunning);
    }

    private boolean isRunning(DropTerms draw) {
        Instant now = clock.instant();
        return draw.hasStarted(now) && !draw.hasEnded(now);
    }
}
