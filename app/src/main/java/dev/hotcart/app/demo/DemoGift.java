package dev.hotcart.app.demo;

import dev.hotcart.catalog.Catalog;
import dev.hotcart.catalog.ProductDraft;
import dev.hotcart.common.DemoData;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.inventory.Inventory;
import java.util.List;
import java.util.Map;
import org.springframework.context.annotation.Profile;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** A product that costs nothing, so its orders are paid at once. */
@Component
@Profile("demo")
@Order(11)
class DemoGift implements DemoData {

    private static final String SKU = "STICKER";

    private final Catalog catalog;
    private final Inventory inventory;

    DemoGift(Catalog catalog, Inventory inventory) {
        this.catalog = catalog;
        this.inventory = inventory;
    }

    @Override
    public String name() {
        return "gift";
    }

    @Override
    public void create() {
        catalog.createProduct(new ProductDraft(
                "Hotcart sticker",
                "A free gift.",
                null,
                List.of("/demo/sticker-sheet.svg"),
                List.of(new ProductDraft.VariantDraft(SKU, 0L, Map.of(), null, null, null, null, null)),
                null,
                null,
                null,
                null));
        inventory.adjust(new IdempotencyKey(DemoCatalog.NO_ADMIN, SKU), SKU, DemoCatalog.UNITS_OF_EACH, "Demo stock");
    }
}
