package dev.hotcart.loadtest;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads an option that counts something. */
public final class Positive implements ITypeConverter<Integer> {

    public static final int MAX = 1_000_000;

    @Override
    public Integer convert(String text) {
        int value = text.matches("\\d{1,9}") ? Integer.parseInt(text) : 0;
        if (value < 1 || value > MAX) {
            throw new TypeConversionException("'%s' is not a whole number from 1 to %,d".formatted(text, MAX));
        }
        return value;
    }
}
