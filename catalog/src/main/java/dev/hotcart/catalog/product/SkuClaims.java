package dev.hotcart.catalog.product;

import dev.hotcart.catalog.Appearance;
import dev.hotcart.common.Problem;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Says which SKUs a product may take. Of two claims at once, a unique key fails one, whose retry is refused here. */
@Repository
class SkuClaims {

    private final JdbcClient jdbc;

    SkuClaims(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** A SKU that the product has already is free to it, whatever it looks like. */
    void requireFree(List<String> skus, long productId) {
        Map<String, Long> owners = new HashMap<>();
        Map<String, String> firstByAppearance = new HashMap<>();
        jdbc.sql(
                        "SELECT sku, product_id, appearance FROM variant WHERE appearance IN (:wanted) ORDER BY lookalike_number")
                .param("wanted", skus.stream().map(Appearance::of).toList())
                .query(row -> {
                    owners.put(row.getString("sku"), row.getLong("product_id"));
                    firstByAppearance.putIfAbsent(row.getString("appearance"), row.getString("sku"));
                });

        List<String> ofOthers = skus.stream()
                .filter(sku -> owners.getOrDefault(sku, productId) != productId)
                .toList();
        if (!ofOthers.isEmpty()) {
            throw taken(ofOthers, "The SKUs in skus belong to another product, for good.");
        }
        for (String sku : skus) {
            String first = firstByAppearance.putIfAbsent(Appearance.of(sku), sku);
            if (first != null && !owners.containsKey(sku)) {
                throw taken(
                        List.of(first),
                        "'" + sku + "' differs from the SKU '" + first + "' only in spaces or invisible characters.");
            }
        }
    }

    private static Problem taken(List<String> skus, String detail) {
        return Problem.conflict("sku-taken", detail).with("skus", skus);
    }
}
