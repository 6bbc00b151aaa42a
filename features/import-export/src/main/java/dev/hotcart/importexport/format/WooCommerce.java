package dev.hotcart.importexport.format;

import static dev.hotcart.importexport.format.WooCells.listIn;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import dev.hotcart.catalog.CatalogLimits;
import dev.hotcart.common.csv.Column;
import dev.hotcart.common.csv.Header;
import dev.hotcart.common.csv.Row;
import dev.hotcart.common.csv.Unreadable;
import dev.hotcart.importexport.sheet.RowGroups;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/** A simple product is one row. A variable one's variations are rows anywhere in the file, which name it by SKU or id. */
final class WooCommerce implements Format {

    private final Map<String, String> skusOfParents = new HashMap<>();
    private final Column id;
    private final Column type;
    private final Column sku;
    private final Column name;
    private final Column published;
    private final Column description;
    private final Column shortDescription;

    private final Column stock;

    private final Column categories;
    private final Column images;
    private final Column parent;
    private final WooTerms terms;
    private final WooOptions options;

    WooCommerce(Header header) {

        id = header.column("ID");
        type = header.column("Type");
        sku = header.column("SKU");
        name = header.column("Name");
        published = header.column("Published");
        description = header.column("Description");
        shortDescription = header.column("Short description");

        stock = header.column("Stock");

        categories = header.column("Categories");
        images = header.column("Images");
        parent = header.column("Parent");
        terms = new WooTerms(header);
        options = new WooOptions(header);
    }

    static boolean isHeader(Header header) {
        return header.has("Type") && header.has("Name") && header.has("Regular price");
    }

    @Override
    public Column skuColumn() {
        return sku;
    }

    @Override
    public Map<String, String> aliases() {
        return skusOfParents;
    }

    /** Two simple products with one SKU are still two products. */
    @Override
    public String keyOf(Row row) {
        if (is(row, "variation")) {
            if (!row.has(parent)) {
                throw new Unreadable(row.number(), parent.name(), "The variation names no parent");
            }
            return row.code(parent);
        }
        if (is(row, "variable") && row.has(id) && row.has(sku)) {
            skusOfParents.put(RowGroups.shortened("id:" + row.code(id)), RowGroups.shortened(row.code(sku)));
        }
        return is(row, "variable") ? (row.has(sku) ? row.code(sku) : "id:" + row.code(id)) : "row:" + row.number();
    }

    @Override
    public Optional<FileProduct> read(List<Row> rows, Cells cells) {
        List<Row> products = rows.stream().filter(row -> !is(row, "variation")).toList();
        if (products.size() != 1) {
            throw rows.getLast()
                    .fault(
                            products.isEmpty() ? parent : sku,
                            "is the SKU or id of %d variable products in this file, and must be of one"
                                    .formatted(products.size()));
        }
        Row product = products.getFirst();
        if (is(product, "grouped") || is(product, "external")) {
            cells.warn(product, type, "A " + product.quote(type) + " product sells nothing itself, and is left out");
            return Optional.empty();
        }
        List<Row> sold = is(product, "variable") ? variationsOf(product, rows, cells) : products;
        Set<String> urls = new LinkedHashSet<>();
        Stream.concat(Stream.of(product), sold.stream())
                .distinct()
                .forEach(row -> listIn(row, images).forEach(url -> cells.addImage(row, images, url, urls)));
        Column prose = cells.either(product, description, shortDescription);
        return Optional.of(new FileProduct(
                product.number(),
                handleOf(product),
                cells.name(product, name, WooCells::plain),
                prose.exists() ? cells.description(product, prose, WooCells.withLineBreaks(product.text(prose))) : null,
                categories.exists()
                        ? cells.categoryPath(product, categories, deepestCategoryOf(product, cells), WooCells::plain)
                        : null,
                images.exists() ? List.copyOf(urls) : null,
                published.exists() ? Boolean.valueOf(!isPublished(product)) : null,
                terms.taxCategoryOf(product, cells),
                cells.variants(product, terms.price, variantsOf(sold, product, cells))));
    }

    private List<Row> variationsOf(Row product, List<Row> rows, Cells cells) {
        Map<Boolean, List<Row>> byDisabled = rows.stream()
                .filter(row -> is(row, "variation"))
                .collect(Collectors.partitioningBy(row -> isPublished(product) && !isPublished(row)));
        requireNonNull(byDisabled.get(true))
                .forEach(row -> cells.warn(row, published, "The variation is disabled, and is left out"));
        return requireNonNull(byDisabled.get(false));
    }

    /** S10 and S10+ have one slug, and must never be taken for one product. */
    private String handleOf(Row product) {
        String code = product.code(sku);
        String slug = Slugs.of(code.isEmpty() ? product.text(name) + " " + product.code(id) : code);
        return code.isEmpty() || slug.equalsIgnoreCase(code) ? slug : Slugs.withHash(slug, code);
    }

    private boolean isPublished(Row row) {
        // A draft, and one that awaits review.
        return !Set.of("-1", "2").contains(row.code(published)) && Cells.says(row, published);
    }

    /** Where a variation for any value meets one for that very value, the second counts. */
    private List<FileProduct.Variant> variantsOf(List<Row> sold, Row product, Cells cells) {
        if (sold.size() > CatalogLimits.VARIANTS) {
            throw new Unreadable(
                    product.number(),
                    terms.price.name(),
                    "A product can have %d variants, and this has %d".formatted(CatalogLimits.VARIANTS, sold.size()));
        }
        List<List<Map<String, String>>> choices =
                sold.stream().map(row -> options.of(row, product, cells)).toList();
        Set<Map<String, String>> taken = choices.stream()
                .filter(own -> own.size() == 1)
                .map(List::getFirst)
                .collect(toCollection(HashSet::new));
        List<FileProduct.Variant> variants = new ArrayList<>();
        for (int i = 0; i < sold.size(); i++) {
            List<Map<String, String>> own = choices.get(i);
            variants.addAll(variantsOf(
                    sold.get(i),
                    product,
                    own.size() == 1 ? own : own.stream().filter(taken::add).toList(),
                    own.size() > 1,
                    cells));
        }
        return variants;
    }

    private List<FileProduct.Variant> variantsOf(
            Row row, Row product, List<Map<String, String>> choices, boolean isAny, Cells cells) {
        Long units = stockOf(row, cells);
        int count = choices.size();
        if (units != null && units > 0 && count != 1) {
            cells.warn(
                    row,
                    stock,
                    "It stands for %d variants, so its %d units are split among them. Check each one's stock"
                            .formatted(count, units));
        }
        FileProduct.Terms shared = terms.of(row, product, cells);
        return IntStream.range(0, count)
                .mapToObj(i -> new FileProduct.Variant(
                        row.number(),
                        isAny && row.has(sku)
                                ? row.code(sku) + "-"
                                        + Slugs.of(
                                                String.join(" ", choices.get(i).values()))
                                : row.code(sku),
                        options.exist() ? choices.get(i) : null,
                        units == null ? null : Long.valueOf(units / count + (i < units % count ? 1 : 0)),
                        shared))
                .toList();
    }

    private @Nullable Long stockOf(Row row, Cells cells) {
        if (row.text(stock).equalsIgnoreCase("parent")) {
            cells.warn(row, stock, "Stock that variations share becomes 0");
            return 0L;
        }
        return cells.stock(row, stock);
    }

    private String deepestCategoryOf(Row row, Cells cells) {
        if (listIn(row, categories).size() > 1) {
            cells.leaveOut(categories, "a second category");
        }
        return listIn(row, categories).stream()
                .max(Comparator.comparingInt(path -> StringUtils.countOccurrencesOf(path, ">")))
                .orElse("");
    }

    private boolean is(Row row, String kind) {
        return listIn(row, type).stream().anyMatch(kind::equalsIgnoreCase);
    }
}
