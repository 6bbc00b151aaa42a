package dev.hotcart.importexport.format;

import dev.hotcart.catalog.ProductDraft;
import dev.hotcart.common.csv.Column;
import dev.hotcart.common.csv.Header;
import dev.hotcart.common.csv.Row;
import dev.hotcart.common.csv.Unreadable;
import java.math.BigDecimal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A handle's rows each hold a variant, an image or both. The one with the title also holds the product and the options' names. */
final class Shopify implements Format {

    private static final Pattern HANDLE = Pattern.compile(ProductDraft.HANDLE);

    private final Column handle;
    private final Column title;
    private final Column body;
    private final Column type;
    private final Column category;
    private final Column published;
    private final Column status;
    private final Column sku;
    private final Column price;
    private final Column grams;
    private final Column stock;
    private final Column tracker;
    private final Column taxCode;
    private final Column image;
    private final Column variantImage;
    private final Column compareAt;
    private final Column taxable;
    private final Column ownTaxCategory;
    private final ShopifyOptions options;

    Shopify(Header header) {
        handle = header.column("Handle", "URL handle");
        title = header.column("Title");
        body = header.column("Body (HTML)", "Description");
        type = header.column("Type");
        category = header.column("Product Category");
        published = header.column("Published", "Published on online store");
        status = header.column("Status");
        sku = header.column("Variant SKU", "SKU");
        price = header.column("Variant Price", "Price");
        grams = header.column("Variant Grams", "Weight value (grams)");
        stock = header.column("Variant Inventory Qty", "Inventory quantity");
        tracker = header.column("Variant Inventory Tracker", "Inventory tracker");
        taxCode = header.column("Variant Tax Code", "Tax code");
        image = header.column("Image Src", "Product image URL");
        variantImage = header.column("Variant Image", "Variant image URL");
        compareAt = header.column("Variant Compare At Price", "Compare-at price");
        taxable = header.column("Variant Taxable", "Charge tax");
        // Hotcart's own, as the first variant's tax code stands for the product's.
        ownTaxCategory = header.column("Variant Tax Category");
        options = new ShopifyOptions(header);
    }

    static boolean isHeader(Header header) {
        return header.has("Handle", "URL handle") && header.has("Variant Price", "Price");
    }

    @Override
    public Column skuColumn() {
        return sku;
    }

    /** Shopify too makes a missing handle from the title. */
    @Override
    public String keyOf(Row row) {
        if (!row.has(handle) && !row.has(title)) {
            throw new Unreadable(row.number(), handle.name(), "The row has no handle, so it belongs to no product");
        }
        return handleOf(row.code(handle), row.text(title));
    }

    static String handleOf(String written, String title) {
        return HANDLE.matcher(written).matches() ? written : Slugs.of(written.isEmpty() ? title : written);
    }

    @Override
    public Optional<FileProduct> read(List<Row> rows, Cells cells) {
        Row first = rows.stream().filter(row -> row.has(title)).findFirst().orElse(rows.getFirst());
        Set<String> images = new LinkedHashSet<>();
        List.of(image, variantImage)
                .forEach(column -> rows.forEach(row -> cells.addImage(row, column, row.text(column), images)));
        Column path = cells.either(first, type, category);
        return Optional.of(new FileProduct(
                first.number(),
                keyOf(first),
                cells.name(first, title, UnaryOperator.identity()),
                body.exists() ? cells.description(first, body, first.text(body)) : null,
                path.exists() ? cells.categoryPath(first, path, first.text(path), UnaryOperator.identity()) : null,
                (image.exists() || !images.isEmpty()) ? List.copyOf(images) : null,
                (published.exists() || status.exists())
                        ? Boolean.valueOf(!Cells.says(first, published) || !Cells.says(first, status))
                        : null,
                first.has(taxCode) ? cells.cut(first, taxCode, first.text(taxCode), 50) : null,
                cells.variants(
                        first,
                        price,
                        rows.stream()
                                .filter(this::isVariant)
                                .map(row -> variant(row, first, cells))
                                .toList())));
    }

    private boolean isVariant(Row row) {
        return row.has(price) || row.has(sku) || options.areIn(row);
    }

    private FileProduct.Variant variant(Row row, Row first, Cells cells) {

        Long units = cells.stock(row, stock);
        if (tracker.exists()
                && !row.has(tracker)
                && row.number(stock).filter(written -> written.signum() >= 0).isPresent()) {
            cells.warn(row, tracker, "Shopify did not count this stock. Here it is counted, from " + units);
        }
        FileProduct.Terms terms = new FileProduct.Terms(
                cells.price(row, price),
                compareAt.exists() ? Long.valueOf(row.has(compareAt) ? cells.price(row, compareAt) : 0) : null,
                null,
                cells.grams(row, grams, BigDecimal.ONE),
                taxCategoryOf(row, first, cells),
                taxable.exists() ? Boolean.valueOf(Cells.says(row, taxable)) : null);
        return new FileProduct.Variant(row.number(), row.code(sku), options.of(row, first, cells), units, terms);
    }

    private @Nullable String taxCategoryOf(Row row, Row first, Cells cells) {
        if (ownTaxCategory.exists()) {
            return cells.cut(row, ownTaxCategory, row.text(ownTaxCategory), 50);
        }
        if (!row.has(taxCode)) {
            // Shopify means no code. Hotcart's earlier exports, which lack Variant Taxable, mean the product's.
            return first.has(taxCode) && taxable.exists() ? FileProduct.Terms.STANDARD_TAX : null;
        }
        return row.text(taxCode).equals(first.text(taxCode)) ? "" : cells.cut(row, taxCode, row.text(taxCode), 50);
    }
}
