package dev.hotcart.catalog.search;

import static java.util.Comparator.naturalOrder;
import static java.util.stream.Collectors.joining;

import dev.hotcart.catalog.BoundedHtml;
import dev.hotcart.catalog.Sale;
import dev.hotcart.catalog.read.SaleSchedule;
import dev.hotcart.common.AsString;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.IndexOptions;
import org.jspecify.annotations.Nullable;

/** What the index knows of a product. */
record IndexedProduct(
        @AsString long id,
        long version,
        boolean hidden,
        String name,
        String description,
        @AsString @Nullable Long categoryId,
        List<Variant> variants) {

    record Variant(String sku, long price, Map<String, String> options, List<Sale> sales) {}

    static final String ID = "id";
    static final String PRICE = "price";
    static final String HIDDEN = "hidden";
    static final String CATEGORY = "category";
    static final String SKU = "sku";
    static final String WHOLE_NAME = "whole-name";
    static final String NAME = "name";
    static final String ENDINGS = "endings";
    static final String TEXT = "text";
    static final String NAME_STEMS = "name-stems";
    static final String TEXT_STEMS = "text-stems";

    /** A match scores by its field alone, so no positions or counts are kept. */
    private static final FieldType TERMS = new FieldType();

    static {
        TERMS.setIndexOptions(IndexOptions.DOCS);
        TERMS.setOmitNorms(true);
        TERMS.freeze();
    }

    /** When its price may next change with no edit. */
    Optional<Instant> nextEdge(Instant now) {
        return variants.stream()
                .flatMap(variant -> variant.sales().stream())
                .flatMap(sale -> Stream.of(sale.startsAt(), sale.endsAt()))
                .filter(now::isBefore)
                .min(naturalOrder());
    }

    List<Field> toFields(Instant now) {
        List<SearchTerms.Run> nameRuns = SearchTerms.runs(name);
        String text = otherText();
        List<Field> fields = new ArrayList<>(List.of(
                keyword(ID, id),
                new NumericDocValuesField(ID, id),
                new NumericDocValuesField(PRICE, lowestPrice(now)),
                keyword(HIDDEN, hidden),
                keyword(CATEGORY, String.valueOf(categoryId)),
                keyword(WHOLE_NAME, SearchTerms.whole(nameRuns)),
                new Field(NAME, SearchTerms.words(nameRuns), TERMS),
                new Field(ENDINGS, SearchTerms.endings(nameRuns), TERMS),
                new Field(TEXT, SearchTerms.words(SearchTerms.runs(text)), TERMS),
                new Field(NAME_STEMS, Stems.joined(name), TERMS),
                new Field(TEXT_STEMS, Stems.joined(text), TERMS)));
        variants.forEach(variant ->
                fields.add(keyword(SKU, SearchTerms.fold(variant.sku()).strip())));
        return fields;
    }

    /** A plain description may hold markup, which no shopper reads. */
    private String otherText() {
        String prose = description.indexOf('<') < 0
                ? description
                : BoundedHtml.parse(description).map(page -> page.body().text()).orElse(description);
        return variants.stream()
                .flatMap(variant -> variant.options().values().stream())
                .distinct()
                .collect(joining(" ", "", " " + prose));
    }

    private long lowestPrice(Instant now) {
        return variants.stream()
                .mapToLong(
                        variant -> SaleSchedule.of(variant.sales(), null, now).price(variant.price()))
                .min()
                .orElse(0);
    }

    private static Field keyword(String name, Object value) {
        return new StringField(name, value.toString(), Field.Store.NO);
    }
}
