package dev.hotcart.catalog.search;

import dev.hotcart.common.Problem;
import java.util.stream.Stream;
import org.apache.lucene.search.Sort;
import org.apache.lucene.search.SortField;
import org.jspecify.annotations.Nullable;

public enum ProductSort {
    RELEVANCE("relevance", SortField.FIELD_SCORE),
    NEWEST("newest"),
    CHEAPEST("price", byNumber(IndexedProduct.PRICE, false)),
    DEAREST("-price", byNumber(IndexedProduct.PRICE, true));

    private final String parameter;

    @SuppressWarnings("ImmutableEnumChecker") // It is never changed.
    private final Sort sort;

    /** The newest comes first among equals, which gives every product a place that a cursor can name. */
    ProductSort(String parameter, SortField... first) {
        this.parameter = parameter;
        this.sort = new Sort(Stream.concat(Stream.of(first), Stream.of(byNumber(IndexedProduct.ID, true)))
                .toArray(SortField[]::new));
    }

    public static ProductSort of(@Nullable String parameter, String query) {
        if (parameter == null || parameter.isEmpty()) {
            return query.isBlank() ? NEWEST : RELEVANCE;
        }
        return Stream.of(values())
                .filter(sort -> sort.parameter.equals(parameter))
                .findFirst()
                .orElseThrow(() -> Problem.invalid("sort", "must be relevance, newest, price or -price"));
    }

    Sort toLucene() {
        return sort;
    }

    private static SortField byNumber(String field, boolean descending) {
        return new SortField(field, SortField.Type.LONG, descending);
    }
}
