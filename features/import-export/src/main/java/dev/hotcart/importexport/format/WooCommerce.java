package dev.hotcart.importexport.format;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import dev.hotcart.catalog.CatalogLimits;
import dev.hotcart.importexport.sheet.Column;
import dev.hotcart.importexport.sheet.Header;
import dev.hotcart.importexport.sheet.Row;
import dev.hotcart.importexport.sheet.Unreadable;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.util.StringUtils;

/** A simple product is one row. A variable one's variations are rows anywhere in the file, which name it by SKU or id. */
final class WooCommerce implements Format {
    private record Attribute(Column name, Column value) {}

    private static final Map<String, BigDecimal> GRAMS = Map.of(
            "g",
            BigDecimal.ONE,
            "kg",
            BigDecimal.valueOf(1000),
            "lbs",
            new BigDecimal("453.59237"),
            "oz",
            new BigDecimal("28.349523125"));

    private static final Pattern LIST_COMMA = Pattern.compile("(?<!\\\\),");

    private final Map<String, String> skusOfParents = new HashMap<>();
    private final Column id;
    private final Column type;
    private final Column sku;
    private final Column name;
    private final Column published;
    private final Column description;
    private final Column shortDescription;
    private final Column price;
    private final Column stock;
    private final Column weight;
    private final Column taxClass;
    private final Column categories;
    private final Column images;
    private final Column parent;
    private final BigDecimal gramsPerUnit;
    private final List<Attribute> attributes;

    WooCommerce(Header header) {
        String unit = GRAMS.keySet().stream()
                .sorted()
                .filter(each -> header.has("Weight (" + each + ")"))
                .findFirst()
                .orElse("g");
        id = header.column("ID");
        type = header.column("Type");
        sku = header.column("SKU");
        name = header.column("Name");
        published = header.column("Published");
        description = header.column("Description");
        shortDescription = header.column("Short description");
        price = header.column("Regular price");
        stock = header.column("Stock");
        weight = header.column("Weight (" + unit + ")");
        taxClass = header.column("Tax class");
        categories = header.column("Categories");
        images = header.column("Images");
        parent = header.column("Parent");
        gramsPerUnit = requireNonNull(GRAMS.get(unit));
        attributes = IntStream.rangeClosed(1, CatalogLimits.OPTIONS)
                .mapToObj(number -> new Attribute(
                        header.column("Attribute " + number + " name"),
                        header.column("Attribute " + number + " value(s)")))
                .filter(attribute -> attribute.value().exists())
                .toList();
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
            skusOfParents.put("id:" + row.code(id), row.code(sku));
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
                cells.name(product, name),
                prose.exists()
                        ? cells.description(product, prose, product.text(prose).replace("\\n", "\n"))
                        : null,
                categories.exists() ? cells.categoryPath(product, categories, deepestCategoryOf(product, cells)) : null,
                images.exists() ? List.copyOf(urls) : null,
                published.exists() ? Boolean.valueOf(!isPublished(product)) : null,
                product.has(taxClass) ? cells.cut(product, taxClass, product.text(taxClass), 50) : null,
                cells.variants(
                        product,
                        price,
                        sold.stream().map(row -> variant(row, product, cells)).toList())));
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
        return Set.of("", "1", "true").contains(row.code(published).toLowerCase(Locale.ROOT));
    }

    private FileProduct.Variant variant(Row row, Row product, Cells cells) {
        Map<String, String> options = new LinkedHashMap<>();
        for (Attribute attribute : attributes) {
            List<String> values = listIn(row, attribute.value());
            if (values.size() > 1) {
                cells.leftOut().accept(attribute.value(), "several values that are no variations");
            }
            cells.addOption(
                    row,
                    attribute.value(),
                    row.text(attribute.name()),
                    values.size() == 1 ? values.getFirst() : "",
                    options);
        }
        boolean sharesStock = row.text(stock).equalsIgnoreCase("parent");
        if (sharesStock) {
            cells.warn(row, stock, "Stock that variations share becomes 0");
        }
        return new FileProduct.Variant(
                row.number(),
                row.code(sku),
                cells.price(row, price),
                attributes.isEmpty() ? null : options,
                cells.grams(row.has(weight) ? row : product, weight, gramsPerUnit),
                sharesStock ? Long.valueOf(0) : cells.stock(row, stock));
    }

    private String deepestCategoryOf(Row row, Cells cells) {
        if (listIn(row, categories).size() > 1) {
            cells.leftOut().accept(categories, "a second category");
        }
        return listIn(row, categories).stream()
                .max(Comparator.comparingInt(path -> StringUtils.countOccurrencesOf(path, ">")))
                .orElse("");
    }

    private boolean is(Row row, String kind) {
        return listIn(row, type).stream().anyMatch(kind::equalsIgnoreCase);
    }

    private static List<String> listIn(Row row, Column column) {
        return LIST_COMMA
                .splitAsStream(row.text(column))
                .map(item -> item.replace("\\,", ",").strip())
                .filter(not(String::isEmpty))
                .toList();
    }
}
