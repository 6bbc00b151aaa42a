package dev.hotcart.catalog.sale;

import static java.util.stream.Collectors.toCollection;

import dev.hotcart.catalog.DropTerms;
import dev.hotcart.catalog.product.ProductEditor;
import dev.hotcart.common.Problem;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import tools.jackson.databind.json.JsonMapper;

/** Naming a drop is an edit of its products, whose locks also keep two drops from both getting a SKU at one time. */
@Service
public class DropAnnouncements {

    private static final int MAX_AHEAD_PER_SKU = 20;

    private final ProductEditor products;
    private final JdbcClient jdbc;
    private final JsonMapper json;
    private final Clock clock;

    DropAnnouncements(ProductEditor products, JdbcClient jdbc, JsonMapper json, Clock clock) {
        this.products = products;
        this.jdbc = jdbc;
        this.json = json;
        this.clock = clock;
    }

    public void announce(DropTerms drop, Collection<String> skus) {
        products.editOwnersOf(skus, () -> {
            Map<String, List<DropTerms>> drops = dropsBesides(drop.id(), skus);
            List<String> taken = drops.entrySet().stream()
                    .filter(others -> others.getValue().size() >= MAX_AHEAD_PER_SKU
                            || others.getValue().stream().anyMatch(drop::overlaps))
                    .map(Map.Entry::getKey)
                    .toList();
            if (!taken.isEmpty()) {
                throw Problem.conflict(
                                "sku-in-drop",
                                "The SKUs in skus are in another drop at that time, or in " + MAX_AHEAD_PER_SKU
                                        + " to come.")
                        .with("skus", taken);
            }
            drops.values().forEach(ofSku -> ofSku.add(drop));
            store(drops);
        });
    }

    public void withdraw(long dropId, Collection<String> skus) {
        products.editOwnersOf(skus, () -> store(dropsBesides(dropId, skus)));
    }

    /** Those of each SKU that have not ended. */
    private Map<String, List<DropTerms>> dropsBesides(long dropId, Collection<String> skus) {
        Map<String, List<DropTerms>> drops = new TreeMap<>();
        jdbc.sql("SELECT sku, COALESCE(drop_terms, JSON_ARRAY()) FROM variant WHERE sku IN (:skus)")
                .param("skus", skus)
                .query(row -> {
                    drops.put(
                            row.getString(1),
                            Stream.of(json.readValue(row.getString(2), DropTerms[].class))
                                    .filter(drop -> drop.id() != dropId && !drop.hasEnded(clock.instant()))
                                    .collect(toCollection(ArrayList::new)));
                });
        return drops;
    }

    private void store(Map<String, List<DropTerms>> drops) {
        drops.forEach((sku, ofSku) -> jdbc.sql("UPDATE variant SET drop_terms = ? WHERE sku = ?")
                .param(ofSku.isEmpty() ? null : json.writeValueAsString(ofSku))
                .param(sku)
                .update());
    }
}
