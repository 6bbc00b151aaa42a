package dev.hotcart.catalog.sale;

import dev.hotcart.catalog.DropTerms;
import dev.hotcart.catalog.product.ProductEditor;
import dev.hotcart.common.Problem;
import java.time.Clock;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import tools.jackson.databind.json.JsonMapper;

/** Naming a drop is an edit of its products, whose locks also keep two drops from both getting a SKU. */
@Service
public class DropAnnouncements {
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
            Map<String, DropTerms> others = dropsOf(skus);
            others.values().removeIf(other -> other.id() == drop.id() || other.hasEnded(clock.instant()));
            if (!others.isEmpty()) {
                throw Problem.conflict("sku-in-drop", "The SKUs in skus are in another drop until that ends.")
                        .with("skus", List.copyOf(others.keySet()));
            }
            set(skus, json.writeValueAsString(drop));
        });
    }

    public void withdraw(long dropId, Collection<String> skus) {
        products.editOwnersOf(skus, () -> {
            Map<String, DropTerms> own = dropsOf(skus);
            own.values().removeIf(drop -> drop.id() != dropId);
            set(own.keySet(), null);
        });
    }

    private Map<String, DropTerms> dropsOf(Collection<String> skus) {
        Map<String, DropTerms> drops = new TreeMap<>();
        jdbc.sql("SELECT sku, drop_terms FROM variant WHERE sku IN (:skus) AND drop_terms IS NOT NULL")
                .param("skus", skus)
                .query(row -> {
                    drops.put(row.getString(1), json.readValue(row.getString(2), DropTerms.class));
                });
        return drops;
    }

    private void set(Collection<String> skus, @Nullable String terms) {
        if (!skus.isEmpty()) {
            jdbc.sql("UPDATE variant SET drop_terms = :terms WHERE sku IN (:skus)")
                    .param("terms", terms)
                    .param("skus", skus)
                    .update();
        }
    }
}
