package dev.hotcart.aftersale.invoice;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.hotcart.common.Ids;
import dev.hotcart.common.capacity.Chore;
import dev.hotcart.common.capacity.Pace;
import dev.hotcart.common.capacity.Rush;
import dev.hotcart.order.Takings;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongFunction;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Profile;
import org.springframework.stereotype.Component;

/** Finds the payments and refunds that have no document yet. It asks MySQL, so it needs no Kafka, and finds those of earlier releases too. */
@Component
class Sweep {
    private static final int ROWS_PER_READ = 500;
    /** An id is made before its transaction commits, and by another instance's clock. Ids this young are looked at again. */
    private static final Duration UNSETTLED = Duration.ofMinutes(10);

    private static final Duration ROUND = Duration.ofSeconds(3);

    private final DocumentTable table;
    private final Issuer issuer;
    private final Takings takings;
    private final Rush rush;
    private final Clock clock;

    Sweep(DocumentTable table, Issuer issuer, Takings takings, Rush rush, Clock clock) {
        this.table = table;
        this.issuer = issuer;
        this.takings = takings;
        this.rush = rush;
        this.clock = clock;
    }

    @Bean
    @Profile("!rehearsal")
    Chore invoiceChore() {
        Pace pace = new Pace(Duration.ofSeconds(1), Duration.ofSeconds(10));
        return new Chore("invoices", pace, () -> {
            rush.waitOut();
            if (!catchUpWithin(ROUND)) {
                pace.wake();
            }
        });
    }

    /** Whether all that had committed before the call has its document. */
    boolean catchUpWithin(Duration time) {
        long giveUpAt = System.nanoTime() + time.toNanos();
        long settled = Ids.firstAt(clock.instant().minus(UNSETTLED));
        return sweep(
                        Document.Kind.INVOICE,
                        Math.min(settled, takings.oldestUnpaid().orElse(Long.MAX_VALUE) - 1),
                        giveUpAt,
                        after -> takings.paidAfter(after, ROWS_PER_READ).stream()
                                .collect(toMap(id -> id, id -> id, (id, _) -> id, TreeMap::new)))
                && sweep(
                        Document.Kind.CREDIT_NOTE,
                        settled,
                        giveUpAt,
                        after -> takings.refundedAfter(after, ROWS_PER_READ));
    }

    /** @param next gives the sources after an id, each with its order. None can still appear up to {@code settled} */
    private boolean sweep(Document.Kind kind, long settled, long giveUpAt, LongFunction<SortedMap<Long, Long>> next) {
        long after = table.sweptTo(kind);
        while (true) {
            SortedMap<Long, Long> sources = next.apply(after);
            if (sources.isEmpty()) {
                return true;
            }
            List<Long> orderIds = table.lacking(kind, sources.keySet()).stream()
                    .map(source -> requireNonNull(sources.get(source)))
                    .distinct()
                    .toList();
            rush.giveWay(() -> issuer.issueFor(orderIds));
            if (sources.firstKey() <= settled) {
                table.markSwept(kind, Math.min(settled, sources.lastKey()));
            }
            if (sources.size() < ROWS_PER_READ) {
                return true;
            }
            if (!orderIds.isEmpty() && System.nanoTime() - giveUpAt > 0) {
                return false;
            }
            after = sources.lastKey();
        }
    }
}
