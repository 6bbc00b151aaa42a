package dev.hotcart.pricing;

import dev.hotcart.common.Shares;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.springframework.util.Assert;

/** What units of an order's line are worth when they come back. */
public final class LineRefunds {

    private LineRefunds() {}

    /**
     * The tax in what has been refunded of each part of an order. Money that names no part is shared among them all.
     *
     * @param named what of each part's total has been refunded as units or as shipping
     */
    public static long[] taxIn(long refunded, long[] totals, long[] taxes, long[] named) {
        long[] left = IntStream.range(0, totals.length)
                .mapToLong(i -> totals[i] - named[i])
                .toArray();
        long[] plain = Shares.spread(
                Math.clamp(
                        refunded - LongStream.of(named).sum(),
                        0,
                        LongStream.of(left).sum()),
                left);
        return IntStream.range(0, totals.length)
                .mapToLong(i -> totals[i] == 0 ? 0 : Shares.of(taxes[i], named[i] + plain[i], totals[i]))
                .toArray();
    }

    /** It rounds the running sum, not each refund, so a line's refunds come to exactly its total in any steps. */
    public static long amount(long lineTotal, int quantity, int unitsRefundedBefore, int units) {
        Assert.isTrue(
                unitsRefundedBefore >= 0 && units >= 0 && units <= quantity - unitsRefundedBefore,
                "A line cannot give back more units than it has left");
        return Shares.of(lineTotal, unitsRefundedBefore + units, quantity)
                - Shares.of(lineTotal, unitsRefundedBefore, quantity);
    }
}
