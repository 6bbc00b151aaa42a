package dev.hotcart.catalog.read;

import dev.hotcart.catalog.DropTerms;
import dev.hotcart.catalog.Offer;
import dev.hotcart.catalog.Sale;
import dev.hotcart.common.AsString;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import tools.jackson.databind.json.JsonMapper;

/** Prices SKUs from MySQL, never from a cache. */
@Repository
public class OfferReader {

    private record Listing(
            String sku,
            @AsString long productId,
            String name,
            long price,
            Map<String, String> options,
            List<Sale> sales,
            @Nullable String taxCategory,
            boolean taxable,
            int weightGrams,
            @Nullable List<DropTerms> drops) {

        Offer at(Instant now) {
            SaleSchedule schedule = SaleSchedule.of(sales, drops, now);
            return new Offer(
                    sku,
                    productId,
                    name,
                    schedule.price(price),
                    schedule.running(),
                    schedule.heldUntil(),
                    options,
                    taxCategory,
                    taxable,
                    weightGrams,
                    schedule.drop());
        }
    }

    /** One row for each SKU: a join would repeat its name and options for each of its sales. */
    private static final String SELECT = """
            SELECT JSON_OBJECT(
                'sku', v.sku, 'productId', v.product_id, 'name', p.name, 'price', v.price, 'options', v.options,
                'taxCategory', COALESCE(v.tax_category, p.tax_category), 'taxable', v.taxable IS TRUE,
                'weightGrams', COALESCE(v.weight_grams, 0), 'drops', v.drop_terms,
                'sales', %s)
            FROM variant v JOIN product p ON p.id = v.product_id
            WHERE v.sku IN (:skus) AND NOT v.retired AND NOT (p.archived OR p.draft)""".formatted(ProductReader.SALES_AS_JSON);

    private final JdbcClient jdbc;
    private final JsonMapper json;

    OfferReader(JdbcClient jdbc, JsonMapper json) {
        this.jdbc = jdbc;
        this.json = json;
    }

    public Map<String, Offer> read(Collection<String> skus, Instant now) {
        Map<String, Offer> offers = new HashMap<>();
        if (!skus.isEmpty()) {
            jdbc.sql(SELECT).param("skus", skus).param("now", now).query(row -> {
                Listing listing = json.readValue(row.getString(1), Listing.class);
                offers.put(listing.sku(), listing.at(now));
            });
        }
        return offers;
    }

    public boolean isEmpty() {
        return jdbc.sql("SELECT NOT EXISTS (SELECT 1 FROM variant)")
                .query(Boolean.class)
                .single();
    }

    public Map<String, String> names(Collection<String> skus) {
        Map<String, String> names = new HashMap<>();
        if (!skus.isEmpty()) {
            jdbc.sql("SELECT v.sku, p.name FROM variant v JOIN product p ON p.id = v.product_id WHERE v.sku IN (:skus)")
                    .param("skus", skus)
                    .query(row -> {
                        names.put(row.getString("sku"), row.getString("name"));
                    });
        }
        return names;
    }

    public Map<Long, String> productNames(Collection<Long> ids) {
        Map<Long, String> names = new HashMap<>();
        if (!ids.isEmpty()) {
            jdbc.sql("SELECT id, name FROM product WHERE id IN (:ids)")
                    .param("ids", ids)
                    .query(row -> {
                        names.put(row.getLong("id"), row.getString("name"));
                    });
        }
        return names;
    }
}
