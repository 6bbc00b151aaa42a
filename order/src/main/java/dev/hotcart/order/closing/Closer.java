package dev.hotcart.order.closing;

import dev.hotcart.common.Unavailable;
import dev.hotcart.common.capacity.Chore;
import dev.hotcart.common.capacity.GroupCommit;
import dev.hotcart.common.capacity.Pace;
import dev.hotcart.common.capacity.RowsLocked;
import dev.hotcart.order.lifecycle.LineTotals;
import dev.hotcart.order.lifecycle.OrderTransactions;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Gatherers;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Closes overdue orders. Those that are large or locked are set aside for a second worker, so the rest are punctual. */
@Component
class Closer {

    static final int ORDERS_PER_TRANSACTION = 250;

    private static final Logger log = LoggerFactory.getLogger(Closer.class);
    private static final int LINES_PER_TRANSACTION = 50_000;

    /** The sweep finds any others again. */
    private static final int MAX_SET_ASIDE = 100_000;

    private final Set<Long> setAside = new ConcurrentSkipListSet<>();
    private final Pace pace = new Pace(Duration.ofMillis(500), Duration.ofMinutes(1));
    private final OrderTransactions transactions;
    private final LineTotals lines;
    private final Clock clock;

    Closer(OrderTransactions transactions, LineTotals lines, Clock clock) {
        this.transactions = transactions;
        this.lines = lines;
        this.clock = clock;
    }

    void close(List<Long> ids) {
        List<Long> small = new ArrayList<>();
        lines.counts(ids).forEach((id, count) -> {
            if (count <= GroupCommit.SMALL) {
                small.add(id);
            } else {
                putAside(id);
            }
        });
        closeTogether(small);
    }

    @Bean
    Chore slowClosing() {
        return new Chore("slow-closes", pace, this::closeThoseSetAside);
    }

    private void closeThoseSetAside() {
        List.copyOf(setAside).stream()
                .gather(Gatherers.windowFixed(ORDERS_PER_TRANSACTION))
                .flatMap(ids -> inGroupsByLines(ids).stream())
                .forEach(group -> {
                    group.forEach(setAside::remove);
                    closeTogether(group);
                });
    }

    private Collection<List<Long>> inGroupsByLines(List<Long> ids) {
        Map<Long, Integer> counts = lines.counts(ids);
        Map<Integer, List<Long>> groups = new TreeMap<>();
        int linesBefore = 0;
        for (long id : ids) {
            groups.computeIfAbsent(linesBefore / LINES_PER_TRANSACTION, _ -> new ArrayList<>())
                    .add(id);
            linesBefore += counts.getOrDefault(id, 0);
        }
        return groups.values();
    }

    /** An order that is locked, or that always fails, must not keep the others open. */
    private void closeTogether(List<Long> ids) {
        if (ids.isEmpty()) {
            return;
        }
        try {
            transactions.change(ids, orders -> {
                orders.values().forEach(order -> order.closeIfOverdue(clock.instant()));
                return true;
            });
        } catch (RowsLocked locked) {
            ids.stream().filter(locked.keys()::contains).forEach(this::putAside);
            closeTogether(ids.stream().filter(id -> !locked.keys().contains(id)).toList());
        } catch (RuntimeException e) {
            if (Unavailable.explains(e)) {
                throw e;
            }
            if (ids.size() == 1) {
                log.error("Order {} cannot be closed", ids.getFirst(), e);
            } else {
                ids.forEach(id -> closeTogether(List.of(id)));
            }
        }
    }

    private void putAside(long id) {
        if (setAside.size() < MAX_SET_ASIDE) {
            setAside.add(id);
        }
        pace.wake();
    }
}
