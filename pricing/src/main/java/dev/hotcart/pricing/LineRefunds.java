package dev.hotcart.pricing;

import dev.hotcart.pricing.arithmetic.Shares;
import org.springframework.util.Assert;

/** What units of an order's line are worth when they come back. */
public final class LineRefunds {

    private LineRefunds() {}

    /** It rounds the running sum, not each refund, so a line's refunds come to exactly its total in any steps. */
    public static long amount(long lineTotal, int quantity, int unitsRefundedBefore, int units) {
        Assert.isTrue(
                unitsRefundedBefore >= 0 && units >= 0 && units <= quantity - unitsRefundedBefore,
                "A line cannot give back more units than it has left");
        return Shares.of(lineTotal, unitsRefundedBefore + units, quantity)
                - Shares.of(lineTotal, unitsRefundedBefore, quantity);
    }
}
