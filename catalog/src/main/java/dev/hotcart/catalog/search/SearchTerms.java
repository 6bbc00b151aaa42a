package dev.hotcart.catalog.search;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.analysis.icu.ICUFoldingFilter;

/** Cuts text into terms, with case, accents and widths folded away. Only letters and digits survive, so a query holds no operator. */
final class SearchTerms {
    /** A word, or a run of a script that uses no spaces. */
    record Run(String text, boolean unspaced) {
        /** A run that is shorter than {@code size} is its own only gram. */
        Stream<String> grams(int size) {
            return text.codePoints()
                    .mapToObj(Character::toString)
                    .gather(Gatherers.windowSliding(size))
                    .map(gram -> String.join("", gram));
        }
    }

    /** Shorter parts are in too many words to mean anything. */
    static final int SHORTEST_PART = 3;

    private static final String UNSPACED = "\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}";
    private static final Pattern RUN =
            Pattern.compile("[a-z0-9[\\p{L}\\p{M}\\p{Nd}&&[^" + UNSPACED + "]]]{1,100}|([" + UNSPACED + "]+)");

    private static final Pattern UNSPACED_RUN = Pattern.compile("[[^\\p{ASCII}]&&[" + UNSPACED + "]]+");

    private SearchTerms() {}

    static String withoutUnspaced(String text) {
        return UNSPACED_RUN.matcher(text).replaceAll(" ");
    }

    static String fold(String text) {
        return ICUFoldingFilter.NORMALIZER.normalize(text);
    }

    static List<Run> runs(String text) {
        return RUN.matcher(fold(text))
                .results()
                .map(run -> new Run(run.group(), run.group(1) != null))
                .toList();
    }

    /** Words as they are, and of other runs each character and each pair. */
    static String words(List<Run> runs) {
        return runs.stream()
                .flatMap(run -> run.unspaced() ? Stream.concat(run.grams(1), run.grams(2)) : Stream.of(run.text()))
                .collect(joining(" "));
    }

    /** Each word's endings, so that a prefix of one of them is any part of the word. */
    static String endings(List<Run> runs) {
        return runs.stream()
                .filter(not(Run::unspaced))
                .flatMap(run -> IntStream.rangeClosed(1, run.text().length() - SHORTEST_PART)
                        .mapToObj(run.text()::substring))
                .collect(joining(" "));
    }

    static String whole(List<Run> runs) {
        return runs.stream().map(Run::text).collect(joining(" "));
    }
}
