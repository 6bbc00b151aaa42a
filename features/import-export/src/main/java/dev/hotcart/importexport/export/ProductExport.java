package dev.hotcart.importexport.export;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import dev.hotcart.catalog.BulkCatalog;
import dev.hotcart.catalog.Description;
import dev.hotcart.catalog.ProductDraft;
import dev.hotcart.common.Money;
import dev.hotcart.common.Shop;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.common.csv.CsvOut;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.inventory.Inventory;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** The catalog in Shopify's format, with regular prices and the units that are available. */
@Component
class ProductExport {
    private record Slice(List<BulkCatalog.Stored> products, Map<String, Long> stock) {}

    private static final int SHOPIFYS_OPTIONS = 3;

    private final BulkCatalog catalog;
    private final Inventory inventory;
    private final Transactions transactions;
    private final Limit heavyWork;
    private final Shop shop;

    ProductExport(BulkCatalog catalog, Inventory inventory, Transactions transactions, Limits limits, Shop shop) {
        this.catalog = catalog;
        this.inventory = inventory;
        this.transactions = transactions;
        this.heavyWork = limits.named("product-export");
        this.shop = shop;
    }

    void writeTo(CsvOut out) throws IOException {
        int options = Math.max(SHOPIFYS_OPTIONS, catalog.mostOptionsOfAVariant());
        Map<Long, List<String>> categories = catalog.categoryPaths();
        out.row(headerFor(options));
        for (Slice slice = after(0);
                !slice.products().isEmpty();
                slice = after(slice.products().getLast().id())) {
            for (BulkCatalog.Stored stored : slice.products()) {
                ProductDraft product = stored.product();
                List<String> images = requireNonNullElse(product.images(), List.of());
                for (int row = 0; row < Math.max(product.variants().size(), images.size()); row++) {
                    List<Object> cells = new ArrayList<>(List.of(requireNonNull(product.handle())));
                    cells.addAll(row == 0 ? productCells(product, categories) : Collections.nCopies(6, ""));
                    cells.addAll(
                            row < product.variants().size()
                                    ? variantCells(product, row, options, slice.stock())
                                    : Collections.nCopies(2 * options + 8, ""));
                    cells.add(row < images.size() ? images.get(row) : "");
                    out.row(cells);
                }
            }
        }
    }

    private Slice after(long id) {
        return heavyWork.call(() -> transactions.call(() -> {
            List<BulkCatalog.Stored> products = catalog.after(id);
            return new Slice(
                    products,
                    inventory.available(products.stream()
                            .flatMap(stored -> stored.product().variants().stream())
                            .map(ProductDraft.VariantDraft::sku)
                            .toList()));
        }));
    }

    private static List<String> headerFor(int options) {
        return Stream.of(
                        Stream.of("Handle", "Title", "Body (HTML)", "Type", "Published", "Status", "Variant Tax Code"),
                        IntStream.rangeClosed(1, options)
                                .boxed()
                                .flatMap(
                                        number -> Stream.of("Option" + number + " Name", "Option" + number + " Value")),
                        Stream.of(
                                "Variant SKU",
                                "Variant Grams",
                                "Variant Inventory Tracker",
                                "Variant Inventory Qty",
                                "Variant Price",
                                "Variant Compare At Price",
                                "Variant Taxable",
                                "Variant Tax Category",
                                "Image Src"))
                .flatMap(names -> names)
                .toList();
    }

    private static List<Object> productCells(ProductDraft product, Map<Long, List<String>> categories) {
        boolean isDraft = Boolean.TRUE.equals(product.draft());
        return List.of(
                product.name(),
                requireNonNullElseGet(
                        product.descriptionHtml(),
                        () -> Description.asHtml(requireNonNullElse(product.description(), ""))),
                String.join(" > ", categories.getOrDefault(product.categoryId(), List.of())),
                !isDraft,
                isDraft ? "draft" : "active",
                requireNonNullElse(product.taxCategory(), ""));
    }

    /** As in Shopify's own files, an option's name is left out where it is the first row's. */
    private List<Object> variantCells(ProductDraft product, int row, int optionColumns, Map<String, Long> stock) {
        ProductDraft.VariantDraft variant = product.variants().get(row);
        List<Map.Entry<String, String>> first = optionsOf(product.variants().getFirst());
        List<Map.Entry<String, String>> own = optionsOf(variant);
        List<Object> cells = new ArrayList<>();
        for (int i = 0; i < optionColumns; i++) {
            boolean repeatsName = row > 0
                    && i < own.size()
                    && i < first.size()
                    && first.get(i).getKey().equals(own.get(i).getKey());
            cells.add(i >= own.size() || repeatsName ? "" : own.get(i).getKey());
            cells.add(i >= own.size() ? "" : own.get(i).getValue());
        }
        cells.addAll(List.of(
                variant.sku(),
                Objects.toString(variant.weightGrams(), ""),
                "shopify",
                stock.getOrDefault(variant.sku(), 0L),
                Money.toDecimal(variant.price(), shop.currency()),
                variant.compareAtPrice() == null ? "" : Money.toDecimal(variant.compareAtPrice(), shop.currency()),
                !Boolean.FALSE.equals(variant.taxable()),
                requireNonNullElse(variant.taxCategory(), "")));
        return cells;
    }

    private static List<Map.Entry<String, String>> optionsOf(ProductDraft.VariantDraft variant) {
        Map<String, String> options = requireNonNullElse(variant.options(), Map.of());
        return List.copyOf((options.isEmpty() ? Map.of("Title", "Default Title") : options).entrySet());
    }
}
