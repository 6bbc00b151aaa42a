package dev.hotcart.importexport.format;

import static java.util.function.Predicate.not;

import dev.hotcart.common.csv.Column;
import dev.hotcart.common.csv.Row;
import java.util.List;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;

/** How WooCommerce writes text and lists. */
final class WooCells {
    private static final Pattern LIST_COMMA = Pattern.compile("(?<!\\\\),");
    private static final Pattern LINE_BREAK = Pattern.compile("\\\\(\\\\)?n");

    private WooCells() {}

    /** WordPress stores names with HTML's entities. */
    static String plain(String text) {
        return text.indexOf('&') < 0 ? text : Parser.unescapeEntities(text, true);
    }

    /** A line break is written as a backslash and n, and those two as they stand get a second backslash. */
    static String withLineBreaks(String text) {
        return LINE_BREAK.matcher(text).replaceAll(found -> found.group(1) == null ? "\n" : "\\\\n");
    }

    static List<String> listIn(Row row, Column column) {
        return LIST_COMMA
                .splitAsStream(row.text(column))
                .map(item -> item.replace("\\,", ",").strip())
                .filter(not(String::isEmpty))
                .toList();
    }
}
