package dev.hotcart.common.mysql;

/** The question marks of an SQL list. */
public final class Placeholders {

    private Placeholders() {}

    public static String of(int count) {
        return "?" + ",?".repeat(count - 1);
    }

    public static String ofPairs(int count) {
        return "(?,?)" + ",(?,?)".repeat(count - 1);
    }
}
