package dev.hotcart.catalog.browse;

import dev.hotcart.catalog.ProductDetails;
import dev.hotcart.catalog.category.Categories;
import dev.hotcart.common.Bulkhead;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Lists and searches, newest first. They are not cached, so they are never stale. */
@Service
class ProductLists {

    /** A hundred of the largest products would be over 100 MB. */
    private static final long MAX_PAGE_BYTES = 1 << 20;

    private final Bulkhead queries = new Bulkhead(4, Duration.ofSeconds(2));
    private final JdbcClient jdbc;
    private final ProductReader reader;
    private final Categories categories;

    ProductLists(JdbcClient jdbc, ProductReader reader, Categories categories) {
        this.jdbc = jdbc;
        this.reader = reader;
        this.categories = categories;
    }

    Page<ProductDetails> list(@Nullable Long categoryId, String query, Paging paging) {
        String terms = SearchTerms.toQuery(query);
        if (terms.isEmpty() && !query.isBlank()) {
            return Page.of(List.of());
        }
        JdbcClient.StatementSpec select = jdbc.sql("SELECT id FROM product WHERE id < :before AND NOT archived"
                        + (categoryId == null ? "" : " AND category_id IN (:categories)")
                        + (terms.isEmpty() ? "" : " AND MATCH (search_terms) AGAINST (:terms IN BOOLEAN MODE)")
                        + " ORDER BY id DESC LIMIT :rows")
                .param("before", paging.beforeId())
                .param("categories", categoryId == null ? List.of() : categories.withDescendants(categoryId))
                .param("terms", terms)
                .param("rows", paging.rowsToRead());
        return queries.call(() -> {
            Page<Long> ids = cutToSize(
                    paging.toPage(select.query((row, _) -> row.getLong(1)).list(), id -> id));
            return new Page<>(reader.details(ids.items()), ids.nextCursor());
        });
    }

    /** The first product stays whatever its size, so that the cursor always moves on. */
    private Page<Long> cutToSize(Page<Long> page) {
        List<Long> ids = page.items();
        Map<Long, Long> sizes = reader.sizes(ids);
        long bytes = 0;
        for (int i = 0; i < ids.size(); i++) {
            bytes += sizes.getOrDefault(ids.get(i), 0L);
            if (i > 0 && bytes > MAX_PAGE_BYTES) {
                return new Page<>(ids.subList(0, i), ids.get(i - 1).toString());
            }
        }
        return page;
    }
}
