package dev.hotcart.order.domain;

import dev.hotcart.order.OrderStatus;
import dev.hotcart.order.RefundedLine;
import java.util.List;

/** What an order says to a {@link RefundWish}. */
public sealed interface RefundDecision {

    /** @param isLast whether it leaves nothing to refund */
    record Granted(List<RefundedLine> lines, boolean shipping, long amount, boolean restock, boolean isLast)
            implements RefundDecision {

        List<RefundedLine> restockedLines() {
            return restock ? lines : List.of();
        }
    }

    record NotInOrder(List<String> skus) implements RefundDecision {}

    /** @param excess what was asked for beyond what is left */
    record MoreThanPaid(String excess, long refundable) implements RefundDecision {}

    record NeverPaid(OrderStatus status) implements RefundDecision {}

    /** A part of the money stands for no unit. */
    record NoUnitsToRestock() implements RefundDecision {}
}
