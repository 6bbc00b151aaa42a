package dev.hotcart.common;

import java.math.BigDecimal;
import java.util.Currency;

/** Money is a whole number of minor units, small enough for every JSON parser to read exactly. */
public final class Money {

    public static final long MAX_AMOUNT = (1L << 53) - 1;

    private Money() {}

    /** In major units, as in 12.50. */
    public static BigDecimal toDecimal(long minorUnits, Currency currency) {
        return BigDecimal.valueOf(minorUnits, currency.getDefaultFractionDigits());
    }
}
