package dev.hotcart.catalog.browse;

import dev.hotcart.catalog.Offer;
import dev.hotcart.catalog.Sale;
import dev.hotcart.catalog.sale.SaleTable;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Prices SKUs from MySQL, never from a cache. */
@Repository
public class OfferReader {

    private record Listing(long productId, String name, long price, List<Sale> sales) {}

    private final JdbcClient jdbc;

    OfferReader(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public Map<String, Offer> read(Collection<String> skus, Instant now) {
        Map<String, Offer> offers = new HashMap<>();
        listings(skus, now).forEach((sku, listing) -> {
            SaleSchedule schedule = SaleSchedule.of(sku, listing.sales(), now);
            offers.put(
                    sku,
                    new Offer(
                            sku,
                            listing.productId(),
                            listing.name(),
                            schedule.priceOr(listing.price()),
                            schedule.running(),
                            schedule.heldUntil()));
        });
        return offers;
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

    private Map<String, Listing> listings(Collection<String> skus, Instant now) {
        Map<String, Listing> listings = new HashMap<>();
        if (skus.isEmpty()) {
            return listings;
        }
        jdbc.sql("""
                SELECT v.sku, v.product_id, p.name, v.price AS regular_price,
                       s.id, s.price, s.starts_at, s.ends_at, s.limit_per_customer, s.hold_back
                FROM variant v
                JOIN product p ON p.id = v.product_id
                LEFT JOIN sale s FORCE INDEX (by_sku) ON s.sku = v.sku AND s.ends_at > :now
                WHERE v.sku IN (:skus) AND NOT v.retired AND NOT p.archived""").param("skus", skus).param("now", now).query(row -> {
            Listing first = new Listing(
                    row.getLong("product_id"), row.getString("name"), row.getLong("regular_price"), new ArrayList<>());
            Listing listing = listings.computeIfAbsent(row.getString("sku"), _ -> first);
            if (row.getObject("id") != null) {
                listing.sales().add(SaleTable.toSale(row));
            }
        });
        return listings;
    }
}
