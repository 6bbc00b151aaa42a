package dev.hotcart.catalog;

import java.util.Iterator;
import java.util.Optional;
import org.jsoup.helper.ValidationException;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;
import org.springframework.util.StringUtils;

/**
 * Parses untrusted HTML, and gives up as soon as it grows. A parser reopens each unclosed link in every later paragraph, so
 * 64 KB can stand for gigabytes.
 */
public final class BoundedHtml {
    private static final int MAX_TAGS = 50_000;
    private static final int MAX_GROWTH = 1_000_000;
    private static final int WEIGHT_OF_A_NODE = 20;

    /** Without a base, the cleaner would drop every relative link. It is never part of the result. */
    private static final String ANY_BASE = "https://shop.invalid/";

    private BoundedHtml() {}

    /** Empty if it has too many tags, grows too much, or defeats the parser. */
    public static Optional<Document> parse(String html) {
        if (StringUtils.countOccurrencesOf(html, "<") > MAX_TAGS) {
            return Optional.empty();
        }
        long budget = (long) html.length() + MAX_GROWTH;
        try (StreamParser parser = new StreamParser(Parser.htmlParser()).parse("<body>" + html, ANY_BASE)) {
            // The stream leaves out some elements that the parser moves, so the finished tree is weighed too.
            return fits(parser.iterator(), budget)
                            && fits(parser.document().stream().iterator(), budget)
                    ? Optional.of(parser.document())
                    : Optional.empty();
        } catch (ValidationException _) {
            // The parser loses its way in some nestings of templates.
            return Optional.empty();
        }
    }

    private static boolean fits(Iterator<Element> elements, long budget) {
        long left = budget;
        while (left >= 0 && elements.hasNext()) {
            Element element = elements.next();
            left -= WEIGHT_OF_A_NODE;
            if (element.attributesSize() > 0) {
                for (Attribute attribute : element.attributes()) {
                    left -= WEIGHT_OF_A_NODE
                            + attribute.getKey().length()
                            + attribute.getValue().length();
                }
            }
        }
        return left >= 0;
    }
}
