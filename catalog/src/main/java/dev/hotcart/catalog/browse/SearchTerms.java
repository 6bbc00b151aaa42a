package dev.hotcart.catalog.browse;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/**
 * Cuts text into the terms of the full-text index: words, and for scripts that use no spaces, each character and each
 * pair. MySQL's own parsers would need server settings to keep short words and stopwords; a prefix on every term does
 * that on any server. Only letters and digits survive, so a query cannot hold an operator.
 */
public final class SearchTerms {

    private static final String UNSPACED = "\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}";
    private static final Pattern RUN = Pattern.compile("([" + UNSPACED + "]+)|[\\p{L}\\p{Nd}&&[^" + UNSPACED + "]]+");
    private static final Pattern MARKS = Pattern.compile("\\p{M}");

    /** InnoDB ignores terms of more than 84 characters. */
    private static final int MAX_TERM_LENGTH = 80;

    private SearchTerms() {}

    public static String toIndex(String text) {
        return runs(text)
                .flatMap(run -> isUnspaced(run) ? Stream.concat(grams(run, 1), grams(run, 2)) : Stream.of(word(run)))
                .distinct()
                .collect(joining(" "));
    }

    /** Every word must match as a prefix, and every pair of unspaced characters exactly. */
    static String toQuery(String text) {
        return runs(text)
                .flatMap(run -> isUnspaced(run) ? grams(run, 2) : Stream.of(word(run) + "*"))
                .distinct()
                .map(term -> "+" + term)
                .collect(joining(" "));
    }

    private static Stream<MatchResult> runs(String text) {
        String unaccented =
                MARKS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD)).replaceAll("");
        return RUN.matcher(Normalizer.normalize(unaccented, Normalizer.Form.NFC).toLowerCase(Locale.ROOT))
                .results();
    }

    private static boolean isUnspaced(MatchResult run) {
        return run.group(1) != null;
    }

    private static String word(MatchResult run) {
        return term("w_", run.group().codePoints().boxed().toList());
    }

    /** A run shorter than {@code size} is its own only gram. */
    private static Stream<String> grams(MatchResult run, int size) {
        return run.group()
                .codePoints()
                .boxed()
                .gather(Gatherers.windowSliding(size))
                .map(gram -> term("g_", gram));
    }

    /** Spelled in ASCII, so that MySQL's idea of a letter does not matter. */
    private static String term(String prefix, List<Integer> characters) {
        StringBuilder term = new StringBuilder(prefix);
        characters.forEach(character -> term.append(
                character < 0x80
                        ? Character.toString(character)
                        : "_" + Integer.toString(character, Character.MAX_RADIX) + "_"));
        return term.substring(0, Math.min(term.length(), MAX_TERM_LENGTH));
    }
}
