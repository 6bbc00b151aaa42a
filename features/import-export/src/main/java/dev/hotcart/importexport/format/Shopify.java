package dev.hotcart.importexport.format;

import dev.hotcart.catalog.CatalogLimits;
import dev.hotcart.catalog.ProductDraft;
import dev.hotcart.importexport.sheet.Column;
import dev.hotcart.importexport.sheet.Header;
import dev.hotcart.importexport.sheet.Row;
import dev.hotcart.importexport.sheet.Unreadable;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A handle's rows each hold a variant, an image or both. The one with the title also holds the product and the options' names. */
final class Shopify implements Format {
    private record Option(Column name, Column value) {}

    private static final Pattern HANDLE = Pattern.compile(ProductDraft.HANDLE);
    private static final Set<String> YES =
            Set.of("", "true", "1", "yes", "active", "unlisted", "wahr", "vrai", "verdadero");
    private static final Set<String> NO = Set.of("false", "0", "no", "draft", "archived", "falsch", "faux", "falso");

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
    private final List<Option> options;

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
        options = IntStream.rangeClosed(1, CatalogLimits.OPTIONS)
                .mapToObj(number -> new Option(
                        header.column("Option" + number + " Name"), header.column("Option" + number + " Value")))
                .filter(option -> option.value().exists())
                .toList();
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
        String written = row.code(handle);
        return HANDLE.matcher(written).matches() ? written : Slugs.of(written.isEmpty() ? row.text(title) : written);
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
                cells.name(first, title),
                body.exists() ? cells.description(first, body, first.text(body)) : null,
                path.exists() ? cells.categoryPath(first, path, first.text(path)) : null,
                (image.exists() || !images.isEmpty()) ? List.copyOf(images) : null,
                (published.exists() || status.exists())
                        ? Boolean.valueOf(!says(first, published) || !says(first, status))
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
        return row.has(price)
                || row.has(sku)
                || options.stream().map(Option::value).anyMatch(row::has);
    }

    private FileProduct.Variant variant(Row row, Row first, Cells cells) {
        Map<String, String> values = new LinkedHashMap<>();
        for (Option option : options) {
            String name = (row.has(option.name()) ? row : first).text(option.name());
            String value = row.text(option.value());
            boolean meansNone =
                    value.equalsIgnoreCase("Default Title") && (name.isEmpty() || name.equalsIgnoreCase("Title"));
            cells.addOption(row, option.value(), name, meansNone ? "" : value, values);
        }
        Long units = cells.stock(row, stock);
        if (tracker.exists()
                && !row.has(tracker)
                && row.number(stock).filter(written -> written.signum() >= 0).isPresent()) {
            cells.warn(row, tracker, "Shopify did not count this stock. Here it is counted, from " + units);
        }
        return new FileProduct.Variant(
                row.number(),
                row.code(sku),
                cells.price(row, price),
                options.isEmpty() ? null : values,
                cells.grams(row, grams, BigDecimal.ONE),
                units);
    }

    private static boolean says(Row row, Column column) {
        String word = row.text(column).toLowerCase(Locale.ROOT);
        if (!YES.contains(word) && !NO.contains(word)) {
            throw row.fault(column, "is none of true, false, active, draft and archived");
        }
        return YES.contains(word);
    }
}
