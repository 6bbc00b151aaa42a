package dev.hotcart.pricing.arithmetic;

import java.math.BigDecimal;

/** A percent arrives as a JSON number, and is an exact decimal from then on. */
public final class Percents {

    public static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    private Percents() {}

    /** The decimal that was written: a double keeps 15 digits, and a percent has 7. */
    public static BigDecimal of(double percent) {
        return plain(BigDecimal.valueOf(percent));
    }

    /** So that it is answered as 20, and neither as 20.0000 nor as 2E+1. */
    public static BigDecimal plain(BigDecimal percent) {
        BigDecimal shortest = percent.stripTrailingZeros();
        return shortest.scale() < 0 ? shortest.setScale(0) : shortest;
    }
}
