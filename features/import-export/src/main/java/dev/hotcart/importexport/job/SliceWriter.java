package dev.hotcart.importexport.job;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hotcart.catalog.BulkCatalog;
import dev.hotcart.catalog.ProductDraft;
import dev.hotcart.catalog.SaleDraft;
import dev.hotcart.common.csv.Column;
import dev.hotcart.common.csv.Unreadable;
import dev.hotcart.importexport.format.FileProduct;
import dev.hotcart.importexport.format.Finding;
import dev.hotcart.importexport.format.Format;
import dev.hotcart.importexport.format.Slugs;
import dev.hotcart.inventory.Inventory;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Writes one import's products, a slice to a transaction. It remembers what earlier slices took. */
final class SliceWriter {

    private final Set<String> handles = new HashSet<>();
    private final Set<String> skus = new HashSet<>();
    private final Import job;
    private final BulkCatalog catalog;
    private final CategoryPaths categories;
    private final Inventory inventory;
    private final Column skuColumn;
    private final Consumer<SaleDraft> scheduler;
    private final boolean isStockAlone;
    private final Clock clock;

    SliceWriter(
            Import job,
            BulkCatalog catalog,
            CategoryPaths categories,
            Inventory inventory,
            Consumer<SaleDraft> scheduler,
            Format format,
            Clock clock) {
        this.job = job;
        this.catalog = catalog;
        this.categories = categories;
        this.inventory = inventory;
        this.scheduler = scheduler;
        this.skuColumn = format.skuColumn();
        this.isStockAlone = format.isStockAlone();
        this.clock = clock;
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

    /** In the caller's transaction. A short row can name a large product, so they are loaded in parts that fit the heap. */
    List<Plan> write(List<FileProduct> products, boolean onlyPlan) {
        List<Plan> plans = new ArrayList<>();
        for (List<FileProduct> rest = products; !rest.isEmpty(); ) {
            int count =
                    catalog.howManyFit(rest.stream().map(FileProduct::handle).toList());
            Plan plan = plan(rest.subList(0, count));
            if (!onlyPlan && !job.dryRun()) {
                if (!plan.products.isEmpty()) {
                    catalog.save(plan.products);
                }
                plan.sales.forEach(scheduler);
                inventory.setAvailable(plan.stock, job.by(), "Import " + job.id());
            }
            plans.add(plan);
            rest = rest.subList(count, rest.size());
        }
        return plans;
    }

    private Plan plan(List<FileProduct> products) {
        Map<String, BulkCatalog.Stored> stored =
                catalog.lock(products.stream().map(FileProduct::handle).toList());
        SkuPicker picker = new SkuPicker(products, skus, catalog);
        SalePlans sales = new SalePlans(catalog, clock);
        Plan plan = new Plan();
        for (FileProduct product : products) {
            Optional<BulkCatalog.Stored> before = Optional.ofNullable(stored.get(product.handle()));
            try {
                // Its own plan, so that a product with a fault leaves nothing behind.
                Plan own = new Plan();
                if (isStockAlone) {
                    own.variantsFound = new StockPlanner(job, inventory, skuColumn)
                            .plan(product, before, own.stock, own.findings::add);
                } else {
                    own.products.add(new BulkCatalog.Wanted(
                            draftOf(completed(product, before), before, picker, sales, own), product.description()));
                    own.variantsFound = product.variants().size();
                }
                plan.add(own);
            } catch (Unreadable fault) {
                plan.findings.add(Finding.error(fault));
            }
        }
        if (job.dryRun()) {
            skus.addAll(picker.picked());
        }
        return plan;
    }

    /** In a file with no SKUs, a stored product's variants are known by their options. */
    private FileProduct completed(FileProduct product, Optional<BulkCatalog.Stored> stored) {
        if (stored.isEmpty() && product.name() == null) {
            throw new Unreadable(product.row(), "Title", "The product is new, and the file has no column for its name");
        }
        if (stored.isEmpty() || skuColumn.exists()) {
            return product;
        }
        return product.withVariants(product.variants().stream()
                .map(variant ->
                        variant.withSku(storedSkuOf(variant, stored.get().product())))
                .toList());
    }

    private String storedSkuOf(FileProduct.Variant variant, ProductDraft stored) {
        return stored.variants().stream()
                .filter(each -> variant.options() == null
                        ? stored.variants().size() == 1
                        : variant.options().equals(each.options()))
                .map(ProductDraft.VariantDraft::sku)
                .findFirst()
                .orElseThrow(() -> new Unreadable(
                        variant.row(),
                        skuColumn.name(),
                        "The file has no SKUs, and the product has no variant with these options"));
    }

    private ProductDraft draftOf(
            FileProduct product, Optional<BulkCatalog.Stored> stored, SkuPicker picker, SalePlans sales, Plan plan) {
        ProductDraft before = stored.map(BulkCatalog.Stored::product)
                .orElseGet(() -> new ProductDraft("", null, null, null, List.of(), null, null, null, null));
        List<ProductDraft.VariantDraft> variants = new ArrayList<>();
        for (FileProduct.Variant variant : product.variants()) {
            SkuPicker.Pick pick = picker.pick(
                    product, variant, stored.map(BulkCatalog.Stored::id).orElse(0L));
            pick.whyNotAsWritten()
                    .ifPresent(why -> plan.findings.add(Finding.warning(
                            variant.row(), skuColumn.name(), "The SKU " + why + ", so this one gets " + pick.sku())));
            if (variant.stock() != null
                    && (job.setsStock() || (pick.isNew() && !sharesKnownStock(variant, product, before)))) {
                plan.stock.put(pick.sku(), variant.stock());
            }
            plan.lacksStock |= pick.isNew() && variant.stock() == null;
            FileProduct.Terms terms = requireNonNull(variant.terms());
            Optional.ofNullable(terms.sale())
                    .flatMap(sale -> sales.plan(pick.sku(), sale, variant.row(), plan.findings::add))
                    .ifPresent(plan.sales::add);
            Map<String, String> options = variant.options() != null ? variant.options() : optionsOf(pick.sku(), before);
            variants.add(new ProductDraft.VariantDraft(
                    pick.sku(),
                    terms.price(),
                    options,
                    terms.price(),
                    terms.weightGrams(),
                    terms.taxCategory(),
                    terms.taxable(),
                    terms.compareAtPrice()));
        }
        List<String> kept =
                variants.stream().map(ProductDraft.VariantDraft::sku).toList();
        before.variants().stream()
                .filter(variant -> !kept.contains(variant.sku()))
                .forEach(variant -> plan.findings.add(Finding.warning(
                        product.row(), "", "The file leaves out " + variant.sku() + ", which is retired")));
        ProductDraft draft = new ProductDraft(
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
        draft.firstTwin().ifPresent(twin -> {
            throw new Unreadable(
                    product.variants().get(variants.indexOf(twin)).row(),
                    "",
                    "An earlier variant of this product has the same options");
        });
        return draft;
    }

    /** One row for any value stands for several variants. If one of them is known, the row's units are here already. */
    private static boolean sharesKnownStock(FileProduct.Variant variant, FileProduct product, ProductDraft before) {
        return product.variants().stream()
                .filter(other -> other.row() == variant.row() && !other.equals(variant))
                .anyMatch(sibling -> before.variants().stream()
                        .anyMatch(known -> Objects.equals(known.options(), sibling.options())));
    }

    private static Map<String, String> optionsOf(String sku, ProductDraft product) {
        return product.variants().stream()
                .filter(variant -> variant.sku().equals(sku))
                .findFirst()
                .map(ProductDraft.VariantDraft::options)
                .orElse(Map.of());
    }
}
