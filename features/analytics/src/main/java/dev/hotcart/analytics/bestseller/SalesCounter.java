package dev.hotcart.analytics.bestseller;

import static java.util.Objects.requireNonNullElse;

import dev.hotcart.analytics.calendar.Period;
import dev.hotcart.analytics.calendar.ShopCalendar;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.order.OrderEvent;
import dev.hotcart.outbox.Event;
import dev.hotcart.outbox.EventConsumer;
import dev.hotcart.redis.Redis;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Turns payments and refunds into totals. Sums do not depend on order, and the consumer applies each event once. */
@Component
class SalesCounter {

    private final TotalsTable totals;
    private final BoardCopies copies;
    private final ShopCalendar calendar;

    SalesCounter(TotalsTable totals, BoardCopies copies, ShopCalendar calendar) {
        this.totals = totals;
        this.copies = copies;
        this.calendar = calendar;
    }

    @Bean
    EventConsumer<OrderEvent> salesCounting() {
        return new EventConsumer<OrderEvent>(
                        "best-sellers",
                        List.of(OrderEvent.Paid.class, OrderEvent.PartlyRefunded.class, OrderEvent.Refunded.class),
                        this::count)
                .afterAnyRush();
    }

    private void count(List<Event<OrderEvent>> events) {
        Map<Period, Map<String, Long>> units = new HashMap<>();
        for (Event<OrderEvent> event : events) {
            switch (event.data()) {
                case OrderEvent.Paid paid ->
                    paid.lines().forEach(line -> add(units, paid.paidAt(), line.sku(), line.quantity()));
                case OrderEvent.PartlyRefunded part ->
                    part.lines().forEach(line -> add(units, part.paidAt(), line.sku(), -line.quantity()));
                case OrderEvent.Refunded rest ->
                    rest.lines()
                            .forEach(line -> add(
                                    units,
                                    rest.paidAt(),
                                    line.sku(),
                                    requireNonNullElse(line.refundedBefore(), 0) - line.quantity()));
                default -> throw new IllegalArgumentException("Not subscribed to " + event.type());
            }
        }
        totals.add(units);
        Transactions.afterCommit(() -> Redis.ifAvailable(() -> copies.update(units.keySet())));
    }

    private void add(Map<Period, Map<String, Long>> units, Instant paidAt, String sku, long change) {
        for (Period period : Period.around(calendar.dayOf(paidAt))) {
            units.computeIfAbsent(period, _ -> new HashMap<>()).merge(sku, change, Long::sum);
        }
    }
}
