package dev.hotcart.importexport.job;

import static java.util.Objects.requireNonNull;

import dev.hotcart.catalog.BulkCatalog;
import dev.hotcart.catalog.ProductDraft;
import dev.hotcart.common.csv.Column;
import dev.hotcart.common.csv.Unreadable;
import dev.hotcart.importexport.format.FileProduct;
import dev.hotcart.importexport.format.Finding;
import dev.hotcart.inventory.Inventory;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Finds the variants of a file of stock alone: by their options, as Shopify does, since its SKUs may be blank or repeated. */
record StockPlanner(Import job, Inventory inventory, Column skuColumn) {

    /** Returns how many variants it has found. */
    int plan(
            FileProduct product,
            Optional<BulkCatalog.Stored> stored,
            Map<String, Long> stock,
            Consumer<Finding> findings) {
        ProductDraft known = stored.orElseThrow(() -> new Unreadable(
                        product.row(), "Handle", "The shop has no such product. Import the products first"))
                .product();
        Map<String, FileProduct.Variant> bySku = new LinkedHashMap<>();
        for (FileProduct.Variant variant : product.variants()) {
            if (bySku.put(skuOf(variant, known), variant) != null) {
                throw new Unreadable(
                        variant.row(), skuColumn.name(), "An earlier row with another SKU is for the same variant");
            }
        }
        Set<String> kept = job.setsStock() ? Set.of() : inventory.everStocked(bySku.keySet());
        bySku.forEach((sku, variant) -> {
            if (kept.contains(sku)) {
                findings.accept(
                        Finding.warning(
                                variant.row(),
                                skuColumn.name(),
                                sku
                                        + " has had stock here, and keeps what it has. An admin can overwrite it with --stock set"));
            } else {
                stock.put(sku, requireNonNull(variant.stock()));
            }
        });
        return bySku.size();
    }

    private String skuOf(FileProduct.Variant variant, ProductDraft known) {
        List<ProductDraft.VariantDraft> alike = known.variants().stream()
                .filter(each -> Objects.equals(each.options(), variant.options()))
                .toList();
        return (alike.size() == 1
                        ? alike.stream()
                        : known.variants().stream().filter(each -> each.sku().equals(variant.sku())))
                .map(ProductDraft.VariantDraft::sku)
                .findFirst()
                .orElseThrow(() -> new Unreadable(
                        variant.row(), skuColumn.name(), "The product has no variant with these options or this SKU"));
    }
}
