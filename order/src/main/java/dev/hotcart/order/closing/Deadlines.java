package dev.hotcart.order.closing;

import static java.util.stream.Collectors.joining;

import dev.hotcart.common.Unavailable;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.lifecycle.OrderTransactions;
import dev.hotcart.redis.DelayedQueue;
import dev.hotcart.redis.Redis;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Timers in Redis close orders punctually. They can be lost, so a sweep over MySQL is the guarantee. */
@Component
public class Deadlines {

    private static final Logger log = LoggerFactory.getLogger(Deadlines.class);
    private static final int ORDERS_PER_TRANSACTION = 250;
    private static final int TIMERS_PER_POLL = 200;

    private final DelayedQueue timers;
    private final OrderTransactions transactions;
    private final JdbcTemplate jdbc;
    private final Clock clock;

    Deadlines(Redis redis, OrderTransactions transactions, JdbcTemplate jdbc, Clock clock) {
        this.timers = new DelayedQueue(redis, "{order:v1:deadlines}");
        this.transactions = transactions;
        this.jdbc = jdbc;
        this.clock = clock;
    }

    /** The orders of a batch share their deadline, and so one timer. It is never removed: a paid order ignores it. */
    public void watch(List<OrderDetails> batch) {
        if (!batch.isEmpty()) {
            String ids = batch.stream().map(order -> Long.toString(order.id())).collect(joining(","));
            Redis.ifAvailable(() -> timers.offer(
                    ids, Duration.between(clock.instant(), batch.getFirst().expiresAt())));
        }
    }

    @Scheduled(fixedDelay = 100)
    void closeOnTimers() {
        List<String> due;
        do {
            due = timers.takeDue(TIMERS_PER_POLL);
            due.stream()
                    .flatMap(ids -> Stream.of(ids.split(",", -1)))
                    .map(Long::valueOf)
                    .gather(Gatherers.windowFixed(ORDERS_PER_TRANSACTION))
                    .forEach(this::close);
        } while (due.size() == TIMERS_PER_POLL);
    }

    @Scheduled(fixedDelayString = "${hotcart.order.sweep-every:5s}")
    void sweep() {
        List<Long> overdue;
        do {
            overdue = jdbc.query(
                    "SELECT id FROM orders WHERE status = 'PENDING_PAYMENT' AND expires_at <= ? ORDER BY expires_at LIMIT ?",
                    (row, _) -> row.getLong(1),
                    clock.instant(),
                    ORDERS_PER_TRANSACTION);
        } while (!overdue.isEmpty() && close(overdue) == ORDERS_PER_TRANSACTION);
    }

    /** Answers how many of the orders it could look at. One that always fails must not keep the others open. */
    private int close(List<Long> ids) {
        try {
            return transactions.change(ids, orders -> {
                orders.values().forEach(order -> order.closeIfOverdue(clock.instant()));
                return orders.size();
            });
        } catch (RuntimeException e) {
            if (Unavailable.explains(e)) {
                throw e;
            }
            if (ids.size() == 1) {
                log.error("Order {} cannot be closed", ids.getFirst(), e);
                return 0;
            }
            return ids.stream().mapToInt(id -> close(List.of(id))).sum();
        }
    }
}
