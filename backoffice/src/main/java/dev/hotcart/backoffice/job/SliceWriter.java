package dev.hotcart.backoffice.job;

import static java.util.Objects.requireNonNullElse;

import dev.hotcart.backoffice.format.FileProduct;
import dev.hotcart.backoffice.format.Finding;
import dev.hotcart.backoffice.format.Slugs;
import dev.hotcart.backoffice.sheet.Column;
import dev.hotcart.backoffice.sheet.Unreadable;
import dev.hotcart.catalog.BulkCatalog;
import dev.hotcart.catalog.ProductDraft;
import dev.hotcart.inventory.Inventory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Writes one import's products, a slice to a transaction. It remembers what earlier slices took. */
final class SliceWriter {
    /** What a slice comes to. */
    record Plan(List<BulkCatalog.Wanted> products, Map<String, Long> stock, Set<String> skus, List<Finding> findings) {}

    private final Set<String> handles = new HashSet<>();
    private final Set<String> skus = new HashSet<>();
    private final Import job;
    private final BulkCatalog catalog;
    private final CategoryPaths categories;
    private final Inventory inventory;
    private final Column skuColumn;

    SliceWriter(Import job, BulkCatalog catalog, CategoryPaths categories, Inventory inventory, Column skuColumn) {
        this.job = job;
        this.catalog = catalog;
        this.categories = categories;
        this.inventory = inventory;
        this.skuColumn = skuColumn;
    }

    /** Before the slice's transaction, which may run again. It creates their categories, and makes their handles differ. */
    List<FileProduct> prepare(List<FileProduct> products, Consumer<Finding> findings) {
        List<FileProduct> prepared = new ArrayList<>();
        for (FileProduct product : products) {
            List<String> path = requireNonNullElse(product.categoryPath(), List.of());
            if (!path.isEmpty() && categories.idOf(path).isEmpty()) {
                findings.accept(Finding.warning(
                        product.row(), "", "It gets no category, as the shop has the most that it can have"));
            }
            String handle = product.handle();
            for (int attempt = 1; !handles.add(handle); attempt++) {
                handle = Slugs.withHash(product.handle(), attempt + " " + product.name());
            }
            prepared.add(product.withHandle(handle));
        }
        return prepared;
    }

    Plan plan(List<FileProduct> products) {
        if (products.isEmpty()) {
            return new Plan(List.of(), Map.of(), Set.of(), List.of());
        }
        Map<String, BulkCatalog.Stored> stored =
                catalog.lock(products.stream().map(FileProduct::handle).toList());
        SkuPicker picker = new SkuPicker(products, skus, catalog);
        Plan plan = new Plan(new ArrayList<>(), new HashMap<>(), picker.picked(), new ArrayList<>());
        for (FileProduct product : products) {
            Optional<BulkCatalog.Stored> before = Optional.ofNullable(stored.get(product.handle()));
            if (before.isEmpty() && product.name() == null) {
                plan.findings()
                        .add(Finding.error(new Unreadable(
                                product.row(),
                                "Title",
                                "The product is new, and the file has no column for its name")));
            } else {
                plan.products()
                        .add(new BulkCatalog.Wanted(draftOf(product, before, picker, plan), product.description()));
            }
        }
        return plan;
    }

    void write(Plan plan) {
        if (!job.dryRun() && !plan.products().isEmpty()) {
            catalog.save(plan.products());
            inventory.setAvailable(plan.stock(), job.by(), "Import " + job.id());
        }
    }

    /** Once its transaction has committed. */
    void remember(Plan plan) {
        if (job.dryRun()) {
            skus.addAll(plan.skus());
        }
    }

    private ProductDraft draftOf(
            FileProduct product, Optional<BulkCatalog.Stored> stored, SkuPicker picker, Plan plan) {
        ProductDraft before = stored.map(BulkCatalog.Stored::product)
                .orElseGet(() -> new ProductDraft("", null, null, null, List.of()));
        List<ProductDraft.VariantDraft> variants = new ArrayList<>();
        for (FileProduct.Variant variant : product.variants()) {
            SkuPicker.Pick pick = picker.pick(
                    product, variant, stored.map(BulkCatalog.Stored::id).orElse(0L));
            pick.whyNotAsWritten()
                    .ifPresent(why -> plan.findings()
                            .add(Finding.warning(
                                    variant.row(),
                                    skuColumn.name(),
                                    "The SKU " + why + ", so this one gets " + pick.sku())));
            if (variant.stock() != null && (pick.isNew() || job.setsStock())) {
                plan.stock().put(pick.sku(), variant.stock());
            }
            Map<String, String> options = variant.options() != null ? variant.options() : optionsOf(pick.sku(), before);
            variants.add(new ProductDraft.VariantDraft(
                    pick.sku(), variant.price(), options, variant.price(), variant.weightGrams()));
        }
        return new ProductDraft(
                requireNonNullElse(product.name(), before.name()),
                null,
                product.categoryPath() == null
                        ? before.categoryId()
                        : categories.idOf(product.categoryPath()).orElse(null),
                product.images() == null ? before.images() : product.images(),
                variants,
                product.taxCategory(),
                product.handle(),
                null,
                product.draft());
    }

    private static Map<String, String> optionsOf(String sku, ProductDraft product) {
        return product.variants().stream()
                .filter(variant -> variant.sku().equals(sku))
                .findFirst()
                .map(ProductDraft.VariantDraft::options)
                .orElse(Map.of());
    }
}
