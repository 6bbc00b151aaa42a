package dev.hotcart.catalog.search;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.en.EnglishPossessiveFilter;
import org.apache.lucene.analysis.en.PorterStemFilter;
import org.apache.lucene.analysis.pattern.PatternReplaceFilter;
import org.apache.lucene.analysis.standard.StandardTokenizer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;

/** Words as a reader sees them: "Levi's", "levis" and "Levi" have one stem, and 10.5 is one number. */
final class Stems {
    record Word(String text, String stem) {
        boolean isDecimal() {
            return stem.indexOf('.') > 0 && Character.isDigit(stem.charAt(0));
        }
    }

    private static final Analyzer ENGLISH = new Analyzer() {
        @Override
        protected TokenStreamComponents createComponents(String field) {
            Tokenizer words = new StandardTokenizer();
            TokenStream bare =
                    new PatternReplaceFilter(new EnglishPossessiveFilter(words), Pattern.compile("['’]"), "", true);
            return new TokenStreamComponents(
                    words, new PorterStemFilter(new PatternReplaceFilter(bare, Pattern.compile(","), ".", true)));
        }
    };

    private Stems() {}

    /** Of the scripts that use spaces. */
    static List<Word> of(String text) {
        String spaced = SearchTerms.withoutUnspaced(SearchTerms.fold(text));
        List<Word> words = new ArrayList<>();
        try (TokenStream tokens = ENGLISH.tokenStream("", spaced)) {
            CharTermAttribute stem = tokens.addAttribute(CharTermAttribute.class);
            OffsetAttribute at = tokens.addAttribute(OffsetAttribute.class);
            tokens.reset();
            while (tokens.incrementToken()) {
                words.add(new Word(spaced.substring(at.startOffset(), at.endOffset()), stem.toString()));
            }
            tokens.end();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return words;
    }

    static String joined(String text) {
        return of(text).stream().map(Word::stem).distinct().collect(joining(" "));
    }
}
