package dev.hotcart.catalog.read;

import dev.hotcart.catalog.ProductDetails;
import dev.hotcart.catalog.Sale;
import dev.hotcart.redis.Versioned;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import tools.jackson.databind.json.JsonMapper;

/** Reads each product as one row of one statement, so that a version and its contents belong together. */
@Repository
public class ProductReader {

    /** The running and coming sales of {@code variant v}, as a list of {@link Sale}. */
    public static final String SALES_AS_JSON = """
            (SELECT COALESCE(JSON_ARRAYAGG(JSON_OBJECT(
                'id', s.id, 'sku', s.sku, 'price', s.price, 'limitPerCustomer', s.limit_per_customer,
                'startsAt', DATE_FORMAT(s.starts_at, '%Y-%m-%dT%T.%fZ'),
                'endsAt', DATE_FORMAT(s.ends_at, '%Y-%m-%dT%T.%fZ'), 'holdBack', s.hold_back IS TRUE)), JSON_ARRAY())
            FROM sale s FORCE INDEX (by_sku) WHERE s.sku = v.sku AND s.ends_at > :now)""";

    /** The indexes are forced: after an import, statistics can say for minutes that a scan is cheaper. */
    private static final String SELECT = """
            SELECT p.id, p.version, p.archived OR p.draft AS hidden, JSON_OBJECT(
                'id', p.id, 'name', p.name, 'description', p.description, 'categoryId', p.category_id,
                'images', p.images, 'version', p.version, 'taxCategory', p.tax_category, 'handle', p.handle,
                'descriptionHtml', p.description_html, 'draft', p.draft IS TRUE, 'archived', p.archived IS TRUE,
                'variants', (
                    SELECT JSON_ARRAYAGG(JSON_OBJECT(
                        'sku', v.sku, 'position', v.position, 'price', v.price, 'options', v.options,
                        'weightGrams', v.weight_grams, 'taxCategory', v.tax_category, 'taxable', v.taxable IS TRUE,
                        'compareAtPrice', v.compare_at_price, 'drops', v.drop_terms, 'sales', %s))
                FROM variant v FORCE INDEX (by_product) WHERE v.product_id = p.id AND NOT v.retired)
            ) AS product
            FROM product p FORCE INDEX (PRIMARY) WHERE p.id IN (:ids)""".formatted(SALES_AS_JSON);

    /** The constants stand for the field names and numbers of a product, a variant and a sale. */
    private static final String SELECT_BYTES = """
            SELECT p.id, 100 + LENGTH(p.name) + LENGTH(p.description) + JSON_STORAGE_SIZE(p.images)
                + COALESCE(LENGTH(p.description_html), 0)
                + (SELECT COALESCE(SUM(100 + LENGTH(v.sku) + JSON_STORAGE_SIZE(v.options)
                                       + COALESCE(JSON_STORAGE_SIZE(v.drop_terms), 0)
                        + (SELECT COUNT(*) * (200 + LENGTH(v.sku)) FROM sale s FORCE INDEX (by_sku)
                            WHERE s.sku = v.sku AND s.ends_at > :now)), 0)
                    FROM variant v FORCE INDEX (by_product) WHERE v.product_id = p.id AND NOT v.retired) AS bytes
            FROM product p FORCE INDEX (PRIMARY) WHERE p.id IN (:ids)""";

    /** A hundred of the largest products would be over 100 MB. */
    private static final long MAX_PAGE_BYTES = 1 << 20;

    private final JdbcClient jdbc;
    private final JsonMapper json;
    private final Clock clock;

    ProductReader(JdbcClient jdbc, JsonMapper json, Clock clock) {
        this.jdbc = jdbc;
        this.json = json;
        this.clock = clock;
    }

    /** In the order of {@code ids}, drafts and archived ones too. */
    public List<ProductDetails> details(List<Long> ids) {
        Map<Long, StoredProduct> products = new HashMap<>();
        forEach(
                ids,
                row -> products.put(row.getLong("id"), json.readValue(row.getString("product"), StoredProduct.class)));
        Instant now = clock.instant();
        return ids.stream()
                .flatMap(id -> Stream.ofNullable(products.get(id)))
                .map(product -> product.at(now))
                .toList();
    }

    /** The first stays whatever its size, so that a cursor always moves on. */
    public List<Long> asManyAsFit(List<Long> ids) {
        Map<Long, Long> sizes = sizes(ids);
        long bytes = 0;
        for (int i = 0; i < ids.size(); i++) {
            bytes += sizes.getOrDefault(ids.get(i), 0L);
            if (i > 0 && bytes > MAX_PAGE_BYTES) {
                return ids.subList(0, i);
            }
        }
        return ids;
    }

    /** As shoppers may see them. */
    public Map<String, Versioned<StoredProduct>> read(List<Long> ids) {
        Map<String, Versioned<StoredProduct>> products = new HashMap<>();
        forEach(ids, row -> {
            StoredProduct product =
                    row.getBoolean("hidden") ? null : json.readValue(row.getString("product"), StoredProduct.class);
            products.put(row.getString("id"), new Versioned<>(row.getLong("version"), product));
        });
        return products;
    }

    private void forEach(List<Long> ids, RowCallbackHandler action) {
        if (!ids.isEmpty()) {
            jdbc.sql(SELECT).param("ids", ids).param("now", clock.instant()).query(action);
        }
    }

    /** Roughly how many bytes {@link #read} would fetch for each product. */
    private Map<Long, Long> sizes(List<Long> ids) {
        Map<Long, Long> sizes = new HashMap<>();
        if (!ids.isEmpty()) {
            jdbc.sql(SELECT_BYTES)
                    .param("ids", ids)
                    .param("now", clock.instant())
                    .query(row -> {
                        sizes.put(row.getLong("id"), row.getLong("bytes"));
                    });
        }
        return sizes;
    }

    /** The products of running and coming sales, then the newest. */
    public List<Long> likelyToBeRead(int limit) {
        return jdbc.sql("""
                (SELECT v.product_id FROM sale s JOIN variant v ON v.sku = s.sku WHERE s.ends_at > :now ORDER BY s.starts_at LIMIT :limit)
                UNION (SELECT id FROM product WHERE NOT (archived OR draft) ORDER BY id DESC LIMIT :limit)
                LIMIT :limit""")
                .param("now", clock.instant())
                .param("limit", limit)
                .query((row, _) -> row.getLong(1))
                .list();
    }
}
