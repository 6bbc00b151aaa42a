package dev.hotcart.common;

import static java.util.Comparator.comparingLong;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Parts of an amount, in whole minor units. The products pass 64 bits, so they are worked out in big numbers. */
public final class Shares {

    private Shares() {}

    /** {@code amount × part / whole}, rounded half up. */
    public static long of(long amount, long part, long whole) {
        return of(amount, BigDecimal.valueOf(part), BigDecimal.valueOf(whole));
    }

    public static long of(long amount, BigDecimal part, BigDecimal whole) {
        return BigDecimal.valueOf(amount)
                .multiply(part)
                .divide(whole, 0, RoundingMode.HALF_UP)
                .longValueExact();
    }

    /** Splits an amount in proportion to the weights, by largest remainder. A tie goes to the earlier. */
    public static long[] spread(long amount, long[] weights) {
        long[] shares = new long[weights.length];
        if (amount == 0) {
            return shares;
        }
        BigInteger whole = BigInteger.valueOf(LongStream.of(weights).sum());
        long[] remainders = new long[weights.length];
        for (int i = 0; i < weights.length; i++) {
            BigInteger[] division = BigInteger.valueOf(amount)
                    .multiply(BigInteger.valueOf(weights[i]))
                    .divideAndRemainder(whole);
            shares[i] = division[0].longValueExact();
            remainders[i] = division[1].longValueExact();
        }
        IntStream.range(0, weights.length)
                .boxed()
                .sorted(comparingLong(i -> -remainders[i]))
                .limit(amount - LongStream.of(shares).sum())
                .forEach(i -> shares[i]++);
        return shares;
    }
}
