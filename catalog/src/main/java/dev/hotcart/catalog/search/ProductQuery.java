package dev.hotcart.catalog.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.ConstantScoreQuery;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermInSetQuery;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.util.BytesRef;

/**
 * What to look for. A product matches if it has a SKU that begins with the text, or all of the text's words.
 *
 * @param categoryIds empty for any
 */
public record ProductQuery(String text, Set<Long> categoryIds, boolean withHidden, ProductSort sort) {
    private static final float SAME_SKU = 100_000;
    private static final float SAME_NAME = 10_000;
    /** More than its two halves can score as words. */
    private static final float WHOLE_DECIMAL = 100;

    private static final float WORD_OF_NAME = 8;
    private static final float BEGINS_WORD_OF_NAME = 4;
    private static final float STEM_OF_NAME = 3;
    private static final float INSIDE_WORD_OF_NAME = 2;
    private static final float ELSEWHERE = 1;

    /** Lucene takes 1,024 clauses, and folding can turn one character into many. */
    private static final int MAX_FOLDED_LENGTH = 200;

    Query toLucene() {
        BooleanQuery.Builder query = new BooleanQuery.Builder().add(scoring(), BooleanClause.Occur.MUST);
        if (!categoryIds.isEmpty()) {
            query.add(
                    new TermInSetQuery(
                            IndexedProduct.CATEGORY,
                            categoryIds.stream()
                                    .map(id -> new BytesRef(id.toString()))
                                    .toList()),
                    BooleanClause.Occur.FILTER);
        }
        if (!withHidden) {
            query.add(is(IndexedProduct.HIDDEN, "true"), BooleanClause.Occur.MUST_NOT);
        }
        return query.build();
    }

    /** Finds that product with its score, also if it no longer matches. */
    Query only(long id) {
        return new BooleanQuery.Builder()
                .add(is(IndexedProduct.ID, Long.toString(id)), BooleanClause.Occur.FILTER)
                .add(scoring(), BooleanClause.Occur.SHOULD)
                .build();
    }

    private Query scoring() {
        if (text.isBlank()) {
            return MatchAllDocsQuery.INSTANCE;
        }
        String sku = SearchTerms.fold(text).strip();
        String words = sku.substring(0, Math.min(sku.length(), MAX_FOLDED_LENGTH));
        List<SearchTerms.Run> runs = SearchTerms.runs(words);
        List<Query> ways = new ArrayList<>(List.of(worth(SAME_SKU, is(IndexedProduct.SKU, sku))));
        if (sku.length() >= SearchTerms.SHORTEST_PART) {
            ways.add(worth(ELSEWHERE, beginsWith(IndexedProduct.SKU, sku)));
        }
        if (!runs.isEmpty()) {
            ways.add(worth(SAME_NAME, is(IndexedProduct.WHOLE_NAME, SearchTerms.whole(runs))));
            ways.add(combine(
                    BooleanClause.Occur.MUST,
                    Stream.concat(
                                    runs.stream()
                                            .filter(SearchTerms.Run::unspaced)
                                            .flatMap(ProductQuery::pairsOf),
                                    Stems.of(words).stream().flatMap(ProductQuery::inAnyForm))
                            .distinct()
                            .toList()));
        }
        return combine(BooleanClause.Occur.SHOULD, ways);
    }

    private static Stream<Query> pairsOf(SearchTerms.Run run) {
        return run.grams(2)
                .map(gram -> combine(
                        BooleanClause.Occur.SHOULD,
                        List.of(
                                worth(WORD_OF_NAME, is(IndexedProduct.NAME, gram)),
                                worth(ELSEWHERE, is(IndexedProduct.TEXT, gram)))));
    }

    /** As it was typed, or by its stem. A symbol is no word. */
    private static Stream<Query> inAnyForm(Stems.Word word) {
        List<Query> parts = SearchTerms.runs(word.text()).stream()
                .map(run -> anywhere(run.text()))
                .toList();
        float bonus = word.isDecimal() ? WHOLE_DECIMAL : 0;
        return parts.isEmpty()
                ? Stream.empty()
                : Stream.of(combine(
                        BooleanClause.Occur.SHOULD,
                        List.of(
                                combine(BooleanClause.Occur.MUST, parts),
                                worth(STEM_OF_NAME + bonus, is(IndexedProduct.NAME_STEMS, word.stem())),
                                worth(ELSEWHERE + bonus, is(IndexedProduct.TEXT_STEMS, word.stem())))));
    }

    private static Query anywhere(String word) {
        List<Query> places = new ArrayList<>(List.of(
                worth(WORD_OF_NAME, is(IndexedProduct.NAME, word)),
                worth(BEGINS_WORD_OF_NAME, beginsWith(IndexedProduct.NAME, word)),
                worth(ELSEWHERE, beginsWith(IndexedProduct.TEXT, word))));
        if (word.length() >= SearchTerms.SHORTEST_PART) {
            places.add(worth(INSIDE_WORD_OF_NAME, beginsWith(IndexedProduct.ENDINGS, word)));
        }
        return combine(BooleanClause.Occur.SHOULD, places);
    }

    private static Query combine(BooleanClause.Occur how, List<Query> parts) {
        BooleanQuery.Builder query = new BooleanQuery.Builder();
        parts.forEach(part -> query.add(part, how));
        return query.build();
    }

    private static Query worth(float score, Query match) {
        return new BoostQuery(new ConstantScoreQuery(match), score);
    }

    private static Query is(String field, String term) {
        return new TermQuery(new Term(field, term));
    }

    private static Query beginsWith(String field, String prefix) {
        return new PrefixQuery(new Term(field, prefix));
    }
}
