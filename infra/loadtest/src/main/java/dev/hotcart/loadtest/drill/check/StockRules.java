package dev.hotcart.loadtest.drill.check;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.drill.history.Call;
import dev.hotcart.loadtest.drill.history.Request;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** P2: never oversold, nothing stranded. */
record StockRules(Evidence evidence, Verdict verdict) {

    private record Movement(Instant at, long units) {}

    void check() {
        checkAdjustments();
        evidence.books().stock().forEach(this::checkSku);
        evidence.reports()
                .auditViolations()
                .forEach(found -> verdict.expect(false, "P2", "the shop's own audit fails", found));
    }

    private void checkAdjustments() {
        Map<Request.Restock, Long> stored = evidence.books().adjustments().stream()
                .collect(groupingBy(row -> new Request.Restock(row.key(), row.sku(), row.delta()), counting()));
        Set<Request.Restock> possible = evidence.history()
                .of(Request.Restock.class)
                .filter(call -> !call.wasRefused())
                .map(Call::request)
                .collect(toSet());
        evidence.history()
                .acknowledged(Request.Restock.class)
                .forEach(call ->
                        verdict.expect(stored.containsKey(call.request()), "P2", "an adjustment is lost", call));
        stored.forEach((restock, times) ->
                verdict.expect(times == 1 && possible.contains(restock), "P2", "an adjustment too many", restock));
    }

    private void checkSku(Books.Stock row) {
        String sku = row.sku();
        long received = adjustmentsOf(sku).mapToLong(Books.Adjustment::delta).sum();
        long reserved = unitsIn("PENDING_PAYMENT", sku);
        long sold = unitsIn("PAID", sku) - refundsOf(sku).count();
        var expected = new Admin.Stock(received, received - reserved - sold, reserved, sold);

        verdict.expectNone(Verdict.Loss.OVERSOLD, -lowestBalance(sku), "P2", sku);
        // The shop has refused to sell any more, so whatever no order holds is out of reach.
        verdict.expectNone(Verdict.Loss.STRANDED, expected.available(), "P2", sku);
        verdict.expect(
                row.equals(new Books.Stock(sku, received, expected.available(), sold)),
                "P2",
                "orders and adjustments add up to " + expected,
                row);
        Admin.Stock shown = evidence.reports().stock().get(sku);
        verdict.expect(expected.equals(shown), "P2", "the API shows " + shown + " instead of " + expected, sku);
    }

    /** At any time, not just at the end, when a later cancellation may have covered an oversold unit up. */
    private long lowestBalance(String sku) {
        List<Movement> movements = new ArrayList<>();
        adjustmentsOf(sku).forEach(row -> movements.add(new Movement(row.createdAt(), row.delta())));
        refundsOf(sku).forEach(refund -> movements.add(new Movement(refund.createdAt(), 1)));
        for (Books.Order order : evidence.books().orders()) {
            movements.add(new Movement(order.createdAt(), -order.unitsOf(sku)));
            if (order.endedAt() != null) {
                movements.add(new Movement(order.endedAt(), order.unitsOf(sku)));
            }
        }
        movements.sort(comparing(Movement::at).thenComparingLong(movement -> -movement.units()));
        long balance = 0;
        long lowest = 0;
        for (Movement movement : movements) {
            balance += movement.units();
            lowest = Math.min(lowest, balance);
        }
        return lowest;
    }

    private Stream<Books.Adjustment> adjustmentsOf(String sku) {
        return evidence.books().adjustments().stream().filter(row -> row.sku().equals(sku));
    }

    private Stream<Books.Refund> refundsOf(String sku) {
        return evidence.books().refunds().stream().filter(refund -> refund.sku().equals(sku));
    }

    private long unitsIn(String status, String sku) {
        return evidence.books().orders().stream()
                .filter(order -> order.is(status))
                .mapToLong(order -> order.unitsOf(sku))
                .sum();
    }
}
