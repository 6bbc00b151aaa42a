package dev.hotcart.loadtest.drill.check;

import static java.util.stream.Collectors.toMap;

import dev.hotcart.loadtest.drill.history.Call;
import dev.hotcart.loadtest.drill.history.Request;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** P3: "sold out" is true. It is false if enough units were surely on sale for the whole of the call. */
record SoldOutRules(Evidence evidence, Verdict verdict) {

    private static final Duration AFTER_A_FAULT = Duration.ofSeconds(5);

    /** Units that may have left from this time on, or, if positive, had surely come by it. */
    private record Movement(Instant at, long units) {}

    void check() {
        for (Books.Stock stock : evidence.books().stock()) {
            String sku = stock.sku();
            List<Movement> movements = movementsOf(sku);
            evidence.history()
                    .of(Request.Order.class)
                    .filter(call -> isSoldOut(call, sku))
                    .forEach(call -> {
                        long left = surelyLeft(movements, call);
                        verdict.expect(
                                left < call.request().quantities().getOrDefault(sku, 0),
                                "P3",
                                left + " units of " + sku + " were on sale",
                                call);
                    });
        }
    }

    private static boolean isSoldOut(Call<?> call, String sku) {
        return call.text("code").equals("sold-out")
                && call.body().path("skus").valueStream().anyMatch(named -> sku.equals(named.asString()));
    }

    private static long surelyLeft(List<Movement> movements, Call<?> call) {
        return movements.stream()
                .filter(movement -> movement.at().isBefore(movement.units() > 0 ? call.sentAt() : call.answeredAt()))
                .mapToLong(Movement::units)
                .sum();
    }

    private List<Movement> movementsOf(String sku) {
        Map<String, Instant> restocked = firstAcknowledged(Request.Restock.class, Request.Restock::key);
        Map<String, Instant> cancelled = firstAcknowledged(Request.Cancel.class, Request.Cancel::orderId);
        List<Movement> movements = new ArrayList<>();
        for (Books.Adjustment row : evidence.books().adjustments()) {
            Instant at = row.delta() < 0 ? row.createdAt() : onSaleBy(row.createdAt(), restocked.get(row.key()));
            movements.add(new Movement(at, row.sku().equals(sku) ? row.delta() : 0));
        }
        for (Books.Order order : evidence.books().orders()) {
            movements.add(new Movement(order.createdAt(), -order.unitsOf(sku)));
            if (order.endedAt() != null) {
                Instant back = order.is("CLOSED")
                        ? ClosingRules.deadlineOf(order, evidence.timeline())
                        : cancelled.get(order.id());
                movements.add(new Movement(onSaleBy(order.endedAt(), back), order.unitsOf(sku)));
            }
        }
        Map<String, Instant> refunded = firstAcknowledged(Request.Refund.class, Request.Refund::key);
        for (Books.Refund row : evidence.books().refunds()) {
            movements.add(new Movement(
                    onSaleBy(row.createdAt(), refunded.get(row.key())),
                    row.sku().equals(sku) ? 1 : 0));
        }
        movements.removeIf(movement -> movement.units() == 0);
        return movements;
    }

    private Instant onSaleBy(Instant changedAt, @Nullable Instant acknowledgedAt) {
        return acknowledgedAt == null
                ? Instant.MAX
                : evidence.timeline().deadline(changedAt, acknowledgedAt, AFTER_A_FAULT);
    }

    private <R extends Request> Map<String, Instant> firstAcknowledged(Class<R> kind, Function<R, String> subject) {
        return evidence.history()
                .acknowledged(kind)
                .collect(toMap(call -> subject.apply(call.request()), Call::answeredAt, (first, _) -> first));
    }
}
