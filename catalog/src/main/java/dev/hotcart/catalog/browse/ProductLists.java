package dev.hotcart.catalog.browse;

import static java.util.Objects.requireNonNullElse;

import dev.hotcart.catalog.ProductDetails;
import dev.hotcart.catalog.category.Categories;
import dev.hotcart.catalog.read.Handles;
import dev.hotcart.catalog.read.ProductReader;
import dev.hotcart.catalog.search.IndexFeed;
import dev.hotcart.catalog.search.ProductQuery;
import dev.hotcart.catalog.search.ProductSort;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Lists and searches. MySQL or the search index picks the ids, and the products themselves are always read from MySQL. */
@Service
public class ProductLists {
    private final Limit queries;
    private final JdbcClient jdbc;
    private final IndexFeed index;
    private final Handles handles;
    private final ProductReader reader;
    private final Categories categories;

    ProductLists(
            JdbcClient jdbc,
            IndexFeed index,
            Handles handles,
            ProductReader reader,
            Categories categories,
            Limits limits) {
        this.queries = limits.named("product-lists");
        this.jdbc = jdbc;
        this.index = index;
        this.handles = handles;
        this.reader = reader;
        this.categories = categories;
    }

    public Page<ProductDetails> search(String text, Paging paging) {
        return list(new ProductSearch(null, text, null, null), true, paging);
    }

    Page<ProductDetails> list(ProductSearch search, boolean withHidden, Paging paging) {
        String text = requireNonNullElse(search.q(), "");
        Set<Long> categoryIds = search.category() == null ? Set.of() : categories.withDescendants(search.category());
        ProductQuery query = new ProductQuery(text, categoryIds, withHidden, ProductSort.of(search.sort(), text));
        return queries.call(() -> {
            Page<Long> found = paging.toPage(find(query, search.handle(), paging), id -> id);
            List<Long> ids = reader.asManyAsFit(found.items());
            return new Page<>(
                    reader.details(ids).stream()
                            .filter(product -> withHidden || !(product.draft() || product.archived()))
                            .toList(),
                    ids.size() < found.items().size() ? ids.getLast().toString() : found.nextCursor());
        });
    }

    private List<Long> find(ProductQuery query, @Nullable String handle, Paging paging) {
        if (handle != null) {
            return List.copyOf(handles.idsOf(List.of(handle)).values());
        }
        if (!query.text().isBlank() || query.sort() != ProductSort.NEWEST) {
            return index.find(query, paging);
        }
        return jdbc.sql("""
                SELECT id FROM product
                WHERE id < :before AND (:withHidden OR NOT (archived OR draft)) AND (:anyCategory OR category_id IN (:categories))
                ORDER BY id DESC LIMIT :rows""")
                .param("before", paging.beforeId())
                .param("withHidden", query.withHidden())
                .param("anyCategory", query.categoryIds().isEmpty())
                .param("categories", query.categoryIds().isEmpty() ? Set.of(0L) : query.categoryIds())
                .param("rows", paging.rowsToRead())
                .query((row, _) -> row.getLong(1))
                .list();
    }
}
