package dev.hotcart.order.domain;

import static java.util.stream.Collectors.toMap;

import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderStatus;
import dev.hotcart.order.RefundedLine;
import dev.hotcart.pricing.LineRefunds;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What is left to refund of an order. It works out a refund, and changes nothing. */
public record Refundable(OrderDetails order, boolean hasShipping) {

    public RefundDecision decide(RefundWish wish) {
        Map<String, OrderDetails.Line> lines =
                order.lines().stream().collect(toMap(OrderDetails.Line::sku, line -> line));
        List<String> strangers = wish.units().keySet().stream()
                .filter(sku -> !lines.containsKey(sku))
                .toList();
        if (!strangers.isEmpty()) {
            return new RefundDecision.NotInOrder(strangers);
        }
        if (order.status() == OrderStatus.REFUNDED) {
            return moreThanPaid("All of this order has been refunded.");
        }
        if (order.status() != OrderStatus.PAID && order.status() != OrderStatus.SHIPPED) {
            return new RefundDecision.NeverPaid(order.status());
        }
        if (wish.shipping() && !hasShipping) {
            return moreThanPaid("Shipping has been refunded already.");
        }
        List<RefundedLine> refunded = new ArrayList<>();
        for (OrderDetails.Line line : order.lines()) {
            long units = wish.units().getOrDefault(line.sku(), 0L);
            if (units > unitsLeftOf(line)) {
                return moreThanPaid("Only " + unitsLeftOf(line) + " units of " + line.sku() + " are left to refund.");
            }
            if (units > 0) {
                refunded.add(refundOf(line, (int) units));
            }
        }
        long amount = worthOf(refunded, wish.shipping()) + wish.amount();
        if (amount == 0 && refunded.isEmpty()) {
            return moreThanPaid("Nothing was paid for shipping.");
        }
        if (amount > amountLeft()) {
            return moreThanPaid("This comes to " + amount + ", and only " + amountLeft() + " is left to refund.");
        }
        return new RefundDecision.Granted(
                refunded, wish.shipping(), amount, wish.restock(), isLast(refunded, wish, amount));
    }

    /** After plain amounts, the units can be worth more than the money that is left. */
    public RefundDecision.Granted all(boolean restock) {
        return new RefundDecision.Granted(linesLeft(), hasShipping, amountLeft(), restock, true);
    }

    /** All the money is back, and no unit remains that was free, and so could still come back for nothing. */
    private boolean isLast(List<RefundedLine> refunded, RefundWish wish, long amount) {
        List<RefundedLine> left = linesLeft();
        boolean takesAllUnits = refunded.equals(left);
        boolean restIsWorthless = worthOf(left, hasShipping) == worthOf(refunded, wish.shipping());
        return amount == amountLeft() && (takesAllUnits || !restIsWorthless);
    }

    private List<RefundedLine> linesLeft() {
        return order.lines().stream()
                .filter(line -> unitsLeftOf(line) > 0)
                .map(line -> refundOf(line, unitsLeftOf(line)))
                .toList();
    }

    private long worthOf(List<RefundedLine> lines, boolean shipping) {
        return lines.stream().mapToLong(RefundedLine::amount).sum() + (shipping ? order.shippingTotal() : 0);
    }

    private long amountLeft() {
        return order.total() - order.refunded();
    }

    private RefundDecision moreThanPaid(String excess) {
        return new RefundDecision.MoreThanPaid(excess, amountLeft());
    }

    private static int unitsLeftOf(OrderDetails.Line line) {
        return line.quantity() - line.refundedQuantity();
    }

    private static RefundedLine refundOf(OrderDetails.Line line, int units) {
        return new RefundedLine(
                line.sku(), units, LineRefunds.amount(line.total(), line.quantity(), line.refundedQuantity(), units));
    }
}
