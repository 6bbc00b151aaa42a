package dev.hotcart.app.demo;

import dev.hotcart.catalog.Catalog;
import dev.hotcart.catalog.ProductDraft;
import dev.hotcart.catalog.SaleDraft;
import dev.hotcart.common.DemoData;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.inventory.Inventory;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Profile;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** The products in catalog.json, with stock, and a sale on the kettle. */
@Component
@Profile("demo")
@Order(1)
class DemoCatalog implements DemoData {

    private record Shelf(String name, List<Shelf> shelves, List<ProductDraft> products) {}

    static final long UNITS_OF_EACH = 500;

    /** No customer has this id, so the demo's keys are no one's. */
    static final long NO_ADMIN = 0;

    private final Catalog catalog;
    private final Inventory inventory;
    private final JsonMapper json;
    private final Clock clock;

    DemoCatalog(Catalog catalog, Inventory inventory, JsonMapper json, Clock clock) {
        this.catalog = catalog;
        this.inventory = inventory;
        this.json = json;
        this.clock = clock;
    }

    @Override
    public String name() {
        return "catalog";
    }

    @Override
    public void create() {
        for (Shelf shelf : json.readValue(DemoCatalog.class.getResourceAsStream("catalog.json"), Shelf[].class)) {
            fill(shelf, null);
        }
        Instant now = clock.instant();
        catalog.scheduleSale(new SaleDraft("KETTLE-STEEL", 2900L, now, now.plus(Duration.ofDays(30)), 2, false));
    }

    private void fill(Shelf shelf, @Nullable Long parentId) {
        long categoryId = catalog.createCategory(shelf.name(), parentId);
        for (ProductDraft product : shelf.products()) {
            catalog.createProduct(new ProductDraft(
                    product.name(),
                    product.description(),
                    categoryId,
                    product.images(),
                    product.variants(),
                    null,
                    product.handle(),
                    null,
                    null));
            product.variants()
                    .forEach(variant -> inventory.adjust(
                            new IdempotencyKey(NO_ADMIN, variant.sku()), variant.sku(), UNITS_OF_EACH, "Demo stock"));
        }
        shelf.shelves().forEach(child -> fill(child, categoryId));
    }
}
