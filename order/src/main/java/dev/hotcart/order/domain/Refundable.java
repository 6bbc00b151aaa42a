package dev.hotcart.order.domain;

import static java.util.stream.Collectors.toSet;

import dev.hotcart.order.OrderStatus;
import dev.hotcart.order.RefundedLine;
import dev.hotcart.pricing.LineRefunds;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What is left to refund of an order. It works out a refund, and changes nothing. Money and units run out apart: after
 * plain amounts, units give back only the money that is left, and can still be restocked when there is none.
 */
public record Refundable(OrderStatus status, Charges charges, List<Line> lines, RefundedSoFar refunded) {

    public RefundDecision decide(RefundWish wish) {
        Set<String> skus = lines.stream().map(Line::sku).collect(toSet());
        List<String> unknown = wish.units().keySet().stream()
                .filter(sku -> !skus.contains(sku))
                .toList();
        if (!unknown.isEmpty()) {
            return new RefundDecision.NotInOrder(unknown);
        }
        if (status != OrderStatus.PAID && status != OrderStatus.SHIPPED && status != OrderStatus.REFUNDED) {
            return new RefundDecision.NeverPaid(status);
        }
        Optional<String> excess = excessIn(wish);
        if (excess.isPresent()) {
            return new RefundDecision.MoreThanPaid(excess.get(), amountLeft());
        }
        if (wish.restock() && wish.units().isEmpty() && wish.amount() > 0) {
            return worthOf(List.of(), wish.shipping()) + wish.amount() == amountLeft()
                    ? all(true)
                    : new RefundDecision.NoUnitsToRestock();
        }
        return grant(linesOf(wish), wish.shipping(), wish.amount(), wish.restock());
    }

    public RefundDecision.Granted all(boolean restock) {
        return grant(linesLeft(), !refunded.shipping(), amountLeft(), restock);
    }

    /** Whether any unit has not been named in a refund. */
    public boolean hasUnits() {
        return lines.stream().anyMatch(line -> unitsLeftOf(line) > 0);
    }

    private Optional<String> excessIn(RefundWish wish) {
        if (status == OrderStatus.REFUNDED && (wish.units().isEmpty() || !wish.restock())) {
            return Optional.of("All of this order has been refunded.");
        }
        if (wish.shipping() && refunded.shipping()) {
            return Optional.of("Shipping has been refunded already.");
        }
        for (Line line : lines) {
            if (wish.units().getOrDefault(line.sku(), 0L) > unitsLeftOf(line)) {
                return Optional.of("Only " + unitsLeftOf(line) + " units of " + line.sku() + " are left to refund.");
            }
        }
        long amount = worthOf(linesOf(wish), wish.shipping()) + wish.amount();
        if (amount == 0 && wish.units().isEmpty()) {
            return Optional.of("Nothing was paid for shipping.");
        }
        return wish.amount() > 0 && amount > amountLeft()
                ? Optional.of("This comes to " + amount + ", and only " + amountLeft() + " is left to refund.")
                : Optional.empty();
    }

    private RefundDecision.Granted grant(
            List<RefundedLine> goods, boolean shipping, long plainAmount, boolean restock) {
        long amount = Math.min(worthOf(goods, shipping) + plainAmount, amountLeft());
        List<RefundedLine> left = linesLeft();
        // Units that were free are still owed to the buyer when all the money is back.
        boolean leavesFreeUnits =
                !goods.equals(left) && worthOf(left, !refunded.shipping()) == worthOf(goods, shipping);
        return new RefundDecision.Granted(
                cappedAt(amount, goods),
                shipping,
                amount,
                restock && !goods.isEmpty(),
                amount == amountLeft() && !leavesFreeUnits);
    }

    private static List<RefundedLine> cappedAt(long amount, List<RefundedLine> goods) {
        List<RefundedLine> capped = new ArrayList<>();
        long rest = amount;
        for (RefundedLine line : goods) {
            capped.add(new RefundedLine(line.sku(), line.quantity(), Math.min(line.amount(), rest)));
            rest -= capped.getLast().amount();
        }
        return capped;
    }

    private List<RefundedLine> linesOf(RefundWish wish) {
        return lines.stream()
                .filter(line -> wish.units().containsKey(line.sku()))
                .map(line -> refundOf(line, Math.toIntExact(wish.units().getOrDefault(line.sku(), 0L))))
                .toList();
    }

    private List<RefundedLine> linesLeft() {
        return lines.stream()
                .filter(line -> unitsLeftOf(line) > 0)
                .map(line -> refundOf(line, unitsLeftOf(line)))
                .toList();
    }

    private long worthOf(List<RefundedLine> goods, boolean shipping) {
        return goods.stream().mapToLong(RefundedLine::amount).sum() + (shipping ? charges.shippingTotal() : 0);
    }

    private long amountLeft() {
        return charges.total() - refunded.amount();
    }

    private int unitsLeftOf(Line line) {
        return line.quantity() - refunded.units().getOrDefault(line.sku(), 0);
    }

    private RefundedLine refundOf(Line line, int units) {
        return new RefundedLine(
                line.sku(),
                units,
                LineRefunds.amount(line.total(), line.quantity(), line.quantity() - unitsLeftOf(line), units));
    }
}
