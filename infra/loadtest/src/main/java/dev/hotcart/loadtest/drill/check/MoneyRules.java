package dev.hotcart.loadtest.drill.check;

import static java.util.stream.Collectors.groupingBy;

import dev.hotcart.loadtest.drill.history.Request;
import dev.hotcart.loadtest.drill.traffic.Shelf;
import java.util.List;
import java.util.Map;

/** P11: an order's lines sum to what its prices and coupon make it, and a refund gives back its unit's share, once. */
record MoneyRules(Evidence evidence, Verdict verdict) {

    void check() {
        evidence.books().orders().forEach(this::checkOrder);
        Map<String, List<Books.Refund>> stored =
                evidence.books().refunds().stream().collect(groupingBy(Books.Refund::key));
        evidence.history().acknowledged(Request.Refund.class).forEach(call -> {
            List<String> ids = stored.getOrDefault(call.request().key(), List.of()).stream()
                    .map(Books.Refund::id)
                    .toList();
            verdict.expect(ids.equals(List.of(call.text("id"))), "P11", "MySQL holds the refunds " + ids, call);
        });
    }

    private void checkOrder(Books.Order order) {
        long subtotal = order.lines().stream()
                .mapToLong(line -> line.unitPrice() * line.quantity())
                .sum();
        long expected = subtotal - (order.hasCoupon() ? halfUp(subtotal * Shelf.PERCENT_OFF, 100) : 0);
        long ofLines = order.lines().stream().mapToLong(Books.Line::total).sum();
        verdict.expect(order.total() == expected && ofLines == expected, "P11", "should come to " + expected, order);
        for (Books.Refund refund : evidence.books().refundsOf(order.id())) {
            boolean isItsShare = order.lines().stream()
                    .anyMatch(line -> line.sku().equals(refund.sku())
                            && refund.amount() == halfUp(line.total(), line.quantity()));
            verdict.expect(isItsShare && order.is("PAID"), "P11", "a refund is not its share of " + order, refund);
        }
    }

    private static long halfUp(long dividend, long divisor) {
        return (2 * dividend + divisor) / (2 * divisor);
    }
}
