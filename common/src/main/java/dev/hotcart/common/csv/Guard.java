package dev.hotcart.common.csv;

import java.util.regex.Pattern;

/** Keeps a spreadsheet from taking text for a formula, with an apostrophe before it, or for a number, with a tab after it. */
public final class Guard {
    private static final String FORMULA_STARTS = "=+-@\t\r'";
    private static final Pattern GUARDED = Pattern.compile("'([-=+@\\t\\r'].*|[\\d.,/ -]+)", Pattern.DOTALL);

    /** A spreadsheet would round it, drop its zeros or make it a date. Only a short whole number stays as it is. */
    private static final Pattern WOULD_CHANGE = Pattern.compile("(?!(0|[1-9]\\d{0,10})$)\\d[\\d.,:/eE+-]*");

    private Guard() {}

    public static String add(String text) {
        if (WOULD_CHANGE.matcher(text).matches()) {
            return text + "\t";
        }
        return !text.isEmpty() && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
    }

    /** A name such as 'Tis the Season keeps its apostrophe. */
    static String removeFromText(String cell) {
        return cell.startsWith("'") && GUARDED.matcher(cell).matches() ? cell.substring(1) : cell;
    }

    static String removeFromCode(String cell) {
        return cell.startsWith("'") ? cell.substring(1) : cell;
    }
}
