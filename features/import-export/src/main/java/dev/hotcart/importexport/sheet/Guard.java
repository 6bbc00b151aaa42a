package dev.hotcart.importexport.sheet;

import java.util.regex.Pattern;

/** The apostrophe that keeps a spreadsheet from taking a cell for a formula or a number. */
public final class Guard {
    private static final String FORMULA_STARTS = "=+-@\t\r'";
    private static final Pattern GUARDED = Pattern.compile("'([-=+@\\t\\r'].*|[\\d.,/ -]+)", Pattern.DOTALL);

    private Guard() {}

    public static String add(String text) {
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
