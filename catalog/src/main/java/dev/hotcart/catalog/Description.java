package dev.hotcart.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.common.Problem;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.safety.Cleaner;
import org.jsoup.safety.Safelist;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.HtmlUtils;

/** A product's description as plain text and, if it was given so, as HTML that is safe to put into a page. */
public final class Description {
    public static final int MAX_LENGTH = 65_000;

    private static final Cleaner CLEANER =
            new Cleaner(Safelist.relaxed().addTags("hr", "s", "del", "ins").preserveRelativeLinks(true));

    private static final Pattern WRAPPED_TEXT = Pattern.compile("<div style=\"white-space: pre-wrap\">([^<]*)</div>");

    private final String text;
    private final @Nullable String html;

    private Description(String text, @Nullable String html) {
        this.text = text;
        this.html = html;
    }

    public static Description ofText(String text) {
        return new Description(text, null);
    }

    /** Keeps formatting, links and images, and drops scripts, frames, styles and classes. It refuses HTML past the bounds of {@link BoundedHtml}. */
    public static Description ofHtml(String untrusted) {
        Matcher wrapped = WRAPPED_TEXT.matcher(untrusted);
        if (wrapped.matches()) {
            return ofText(HtmlUtils.htmlUnescape(wrapped.group(1)));
        }
        if (untrusted.isBlank()) {
            return ofText("");
        }
        org.jsoup.nodes.Document clean = CLEANER.clean(BoundedHtml.parse(untrusted)
                .orElseThrow(() ->
                        Problem.invalid("descriptionHtml", "has too many tags, or too many that are never closed")));
        clean.outputSettings().prettyPrint(false);
        String html = clean.body().html().strip();
        return new Description(clean.body().text(), html.isEmpty() ? null : html);
    }

    /** HTML from which {@link #ofHtml} gives exactly this text again. */
    public static String asHtml(String text) {
        return text.isEmpty()
                ? ""
                : "<div style=\"white-space: pre-wrap\">" + HtmlUtils.htmlEscape(text, UTF_8.name()) + "</div>";
    }

    public String text() {
        return text;
    }

    public @Nullable String html() {
        return html;
    }

    public boolean isTooLong() {
        return text.length() > MAX_LENGTH || (html != null && html.length() > MAX_LENGTH);
    }
}
