package dev.hotcart.order.closing;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import dev.hotcart.common.capacity.Chore;
import dev.hotcart.common.capacity.Pace;
import dev.hotcart.order.domain.Order;
import dev.hotcart.redis.DelayedQueue;
import dev.hotcart.redis.Redis;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Timers in Redis close orders punctually. They can be lost, so a sweep over MySQL is the guarantee. */
@Component
public class PaymentDeadlines {

    private record Overdue(long id, Instant expiresAt) {}

    private static final int TIMERS_PER_POLL = 200;

    private final Pace pace = new Pace(Duration.ofMillis(100), Duration.ofMillis(500));
    private final DelayedQueue timers;
    private final Closer closer;
    private final JdbcClient jdbc;
    private final Clock clock;

    PaymentDeadlines(Redis redis, Closer closer, JdbcClient jdbc, Clock clock) {
        this.timers = new DelayedQueue(redis, "{order:v1:deadlines}");
        this.closer = closer;
        this.jdbc = jdbc;
        this.clock = clock;
    }

    /** Orders with the same deadline share a timer. It is never removed: a paid order ignores it. */
    public void watch(List<Order> batch) {
        batch.stream()
                .collect(groupingBy(
                        order -> order.header().expiresAt(), mapping(order -> Long.toString(order.id()), joining(","))))
                .forEach((deadline, ids) ->
                        Redis.ifAvailable(() -> timers.offer(ids, Duration.between(clock.instant(), deadline))));
    }

    @Bean
    Chore timerPolling() {
        return new Chore("order-timers", pace, this::closeOnTimers);
    }

    private void closeOnTimers() {
        List<String> due;
        do {
            due = timers.takeDue(TIMERS_PER_POLL);
            if (!due.isEmpty()) {
                pace.wake();
            }
            due.stream()
                    .flatMap(ids -> Stream.of(ids.split(",", -1)))
                    .map(Long::valueOf)
                    .gather(Gatherers.windowFixed(Closer.ORDERS_PER_TRANSACTION))
                    .forEach(closer::close);
        } while (due.size() == TIMERS_PER_POLL);
    }

    @Scheduled(fixedDelayString = "${hotcart.order.sweep-every:2s}")
    void sweep() {
        List<Overdue> overdue = overdueAfter(new Overdue(0, Instant.EPOCH));
        while (!overdue.isEmpty()) {
            closer.close(overdue.stream().map(Overdue::id).toList());
            overdue = overdue.size() < Closer.ORDERS_PER_TRANSACTION ? List.of() : overdueAfter(overdue.getLast());
        }
    }

    /** It goes on after the last that it saw, because those that were set aside are still overdue. */
    private List<Overdue> overdueAfter(Overdue last) {
        return jdbc.sql("""
                SELECT id, expires_at FROM orders FORCE INDEX (by_deadline)
                WHERE status = 'PENDING_PAYMENT' AND expires_at <= :now
                  AND (expires_at > :lastExpiry OR (expires_at = :lastExpiry AND id > :lastId))
                ORDER BY expires_at, id LIMIT :rows""")
                .param("now", clock.instant())
                .param("lastExpiry", last.expiresAt())
                .param("lastId", last.id())
                .param("rows", Closer.ORDERS_PER_TRANSACTION)
                .query((row, _) ->
                        new Overdue(row.getLong(1), row.getTimestamp(2).toInstant()))
                .list();
    }
}
