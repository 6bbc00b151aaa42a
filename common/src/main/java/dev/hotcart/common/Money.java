package dev.hotcart.common;

/** Money is a whole number of minor units, small enough for every JSON parser to read exactly. */
public final class Money {

    public static final long MAX_AMOUNT = (1L << 53) - 1;

    private Money() {}
}
