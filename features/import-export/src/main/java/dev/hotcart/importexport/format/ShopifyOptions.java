package dev.hotcart.importexport.format;

import dev.hotcart.catalog.CatalogLimits;
import dev.hotcart.common.csv.Column;
import dev.hotcart.common.csv.Header;
import dev.hotcart.common.csv.Row;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The option columns, which Shopify's product and inventory files share. */
final class ShopifyOptions {
    private record Option(Column name, Column value) {}

    private final List<Option> options;

    ShopifyOptions(Header header) {
        options = IntStream.rangeClosed(1, CatalogLimits.OPTIONS)
                .mapToObj(number -> new Option(
                        header.column("Option" + number + " Name"), header.column("Option" + number + " Value")))
                .filter(option -> option.value().exists())
                .toList();
    }

    boolean areIn(Row row) {
        return options.stream().map(Option::value).anyMatch(row::has);
    }

    /** Null if the file has no such columns. A name may stand in the product's first row only. */
    @Nullable
    Map<String, String> of(Row row, Row first, Cells cells) {
        Map<String, String> values = new LinkedHashMap<>();
        for (Option option : options) {
            String name = (row.has(option.name()) ? row : first).text(option.name());
            String value = row.text(option.value());
            boolean meansNone =
                    value.equalsIgnoreCase("Default Title") && (name.isEmpty() || name.equalsIgnoreCase("Title"));
            cells.addOption(row, option.value(), name, meansNone ? "" : value, values);
        }
        return options.isEmpty() ? null : values;
    }
}
