package dev.hotcart.importexport.format;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.hotcart.common.csv.Column;
import dev.hotcart.common.csv.Header;
import dev.hotcart.common.csv.Row;
import dev.hotcart.common.csv.Unreadable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Stock alone, summed over all locations. It has a row for each variant and location, or else a column for each location. */
final class ShopifyInventory implements Format {
    private record Key(String sku, @Nullable Map<String, String> options) {}

    private final Column handle;
    private final Column title;
    private final Column sku;
    private final Column location;
    private final Column available;
    private final Column onHand;
    private final Column newOnHand;
    private final Column committed;
    private final Column unavailable;
    private final ShopifyOptions options;
    private final List<Column> locations;

    ShopifyInventory(Header header) {
        handle = header.column("Handle");
        title = header.column("Title");
        sku = header.column("SKU");
        location = header.column("Location");
        available = header.column("Available", "Available (not editable)");
        onHand = header.column("On hand", "On hand (current)");
        newOnHand = header.column("On hand (new)");
        committed = header.column("Committed", "Committed (not editable)");
        unavailable = header.column("Unavailable", "Unavailable (not editable)");
        options = new ShopifyOptions(header);
        boolean hasRowForEach = location.exists() || available.exists() || onHand.exists();
        Set<Column> noStock = Set.of(header.column("HS Code"), header.column("COO"), header.column("Bin name"));
        locations = hasRowForEach
                ? List.of()
                : header.neverAskedFor().stream()
                        .filter(column ->
                                !noStock.contains(column) && !column.name().isEmpty())
                        .map(column -> header.column(column.name()))
                        .toList();
    }

    static boolean isHeader(Header header) {
        return header.has("Handle")
                && header.has("SKU")
                && header.has("Location", "Option1 Value")
                && !header.has("Body (HTML)", "Description");
    }

    @Override
    public Column skuColumn() {
        return sku;
    }

    @Override
    public boolean isStockAlone() {
        return true;
    }

    @Override
    public String keyOf(Row row) {
        if (!row.has(handle)) {
            throw new Unreadable(row.number(), handle.name(), "The row has no handle, so it belongs to no product");
        }
        return Shopify.handleOf(row.code(handle), row.text(title));
    }

    @Override
    public Optional<FileProduct> read(List<Row> rows, Cells cells) {
        Row first = rows.getFirst();
        Map<Key, List<Row>> byVariant = rows.stream()
                .collect(groupingBy(
                        row -> new Key(row.code(sku), options.of(row, first, cells)), LinkedHashMap::new, toList()));
        List<FileProduct.Variant> variants = new ArrayList<>();
        byVariant.forEach((key, own) -> variants.add(
                new FileProduct.Variant(own.getFirst().number(), key.sku(), key.options(), unitsIn(own, cells), null)));
        return Optional.of(new FileProduct(first.number(), keyOf(first), null, null, null, null, null, null, variants));
    }

    private long unitsIn(List<Row> rows, Cells cells) {
        Set<String> seen = new HashSet<>();
        long units = 0;
        for (Row row : rows) {
            if (!seen.add(row.text(location))) {
                throw new Unreadable(row.number(), location.name(), "An earlier row has this variant at this location");
            }
            units += locations.isEmpty()
                    ? forSale(row, cells)
                    : locations.stream()
                            .mapToLong(column -> atLocation(row, column, cells))
                            .sum();
        }
        return cells.stock(rows.getFirst(), sku, BigDecimal.valueOf(units));
    }

    /** People edit what is on hand, which includes the units that Shopify's own orders hold. */
    private long forSale(Row row, Cells cells) {
        Column counted = row.has(newOnHand) ? newOnHand : onHand;
        if (row.has(counted)) {
            return cells.stock(
                    row,
                    counted,
                    numberIn(row, counted).subtract(numberIn(row, committed)).subtract(numberIn(row, unavailable)));
        }
        if (!row.has(available)) {
            throw new Unreadable(row.number(), available.name(), "The row has no quantity");
        }
        return cells.stock(row, available, numberIn(row, available));
    }

    private static long atLocation(Row row, Column column, Cells cells) {
        cells.once().accept(column, "This column is taken for a location, and its units are counted");
        return cells.stock(row, column, numberIn(row, column));
    }

    private static BigDecimal numberIn(Row row, Column column) {
        return row.text(column).equalsIgnoreCase("not stocked")
                ? BigDecimal.ZERO
                : row.number(column).orElse(BigDecimal.ZERO);
    }
}
