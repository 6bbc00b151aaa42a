package dev.hotcart.drop.schedule;

import dev.hotcart.catalog.Catalog;
import dev.hotcart.catalog.DropTerms;
import dev.hotcart.catalog.ProductDraft;
import dev.hotcart.common.DemoData;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.inventory.Inventory;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.springframework.context.annotation.Profile;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** A line that starts in a day, for the demo's front page to lead with. */
@Component
@Profile("demo")
@Order(20)
class DemoDrop implements DemoData {
    private static final List<String> SIZES = List.of("40", "42", "44");
    private static final int PAIRS_OF_EACH = 20;

    private final Catalog catalog;
    private final Inventory inventory;
    private final DropEditor editor;
    private final Clock clock;

    DemoDrop(Catalog catalog, Inventory inventory, DropEditor editor, Clock clock) {
        this.catalog = catalog;
        this.inventory = inventory;
        this.editor = editor;
        this.clock = clock;
    }

    @Override
    public String name() {
        return "drop";
    }

    @Override
    public void create() {
        List<ProductDraft.VariantDraft> variants = SIZES.stream()
                .map(size -> new ProductDraft.VariantDraft(
                        "EMBER-" + size, 14_000L, Map.of("size", size), null, null, null, null, null))
                .toList();
        List<String> skus =
                variants.stream().map(ProductDraft.VariantDraft::sku).toList();
        catalog.createProduct(new ProductDraft(
                "Ember high-top",
                "Sixty numbered pairs, in burnt orange suede.",
                null,
                List.of("/demo/high-top.svg", "/demo/high-top-sole.svg"),
                variants,
                null,
                "ember-high-top",
                null,
                null));
        skus.forEach(sku -> inventory.adjust(new IdempotencyKey(0, sku), sku, PAIRS_OF_EACH, "Demo stock"));
        Instant start = clock.instant().plus(Duration.ofDays(1)).truncatedTo(ChronoUnit.HOURS);
        editor.create(new DropDraft(
                "Ember, first edition",
                skus,
                start,
                start.plus(Duration.ofDays(7)),
                1,
                DropTerms.Mode.LINE,
                null,
                null,
                null,
                null,
                null));
    }
}
