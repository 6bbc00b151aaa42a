package dev.hotcart.importexport.format;

import dev.hotcart.catalog.CatalogLimits;
import dev.hotcart.common.csv.Column;
import dev.hotcart.common.csv.Header;
import dev.hotcart.common.csv.Row;
import dev.hotcart.common.csv.Unreadable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The options that a WooCommerce row is sold with. A variation that leaves a value blank stands for each of its parent's. */
final class WooOptions {
    private record Attribute(Column name, Column value) {}

    private final List<Attribute> attributes;

    WooOptions(Header header) {
        attributes = IntStream.rangeClosed(1, CatalogLimits.OPTIONS)
                .mapToObj(number -> new Attribute(
                        header.column("Attribute " + number + " name"),
                        header.column("Attribute " + number + " value(s)")))
                .filter(attribute -> attribute.value().exists())
                .toList();
    }

    boolean exist() {
        return !attributes.isEmpty();
    }

    /** At least one. */
    List<Map<String, String>> of(Row row, Row product, Cells cells) {
        boolean namesNone =
                attributes.stream().noneMatch(attribute -> row.has(attribute.name()) || row.has(attribute.value()));
        Row naming = namesNone ? product : row;
        List<Map<String, String>> combinations = List.of(Map.of());
        for (Attribute attribute : attributes) {
            String name = naming.text(attribute.name());
            List<String> values = WooCells.listIn(row, attribute.value());
            if (values.size() > 1) {
                cells.leaveOut(attribute.value(), "several values that are no variations");
                continue;
            }
            if (values.isEmpty() && !name.isEmpty()) {
                values = valuesOf(product, name);
            }
            if ((long) combinations.size() * values.size() > CatalogLimits.VARIANTS) {
                throw new Unreadable(
                        row.number(),
                        attribute.value().name(),
                        "A blank value stands for any, which makes over " + CatalogLimits.VARIANTS + " variants");
            }
            List<Map<String, String>> longer = new ArrayList<>();
            for (Map<String, String> before : combinations) {
                for (String value : values) {
                    longer.add(new LinkedHashMap<>(before));
                    cells.addOption(
                            row, attribute.value(), WooCells.plain(name), WooCells.plain(value), longer.getLast());
                }
            }
            combinations = values.isEmpty() ? combinations : longer;
        }
        return combinations;
    }

    private List<String> valuesOf(Row product, String name) {
        return attributes.stream()
                .filter(attribute -> product.text(attribute.name()).equalsIgnoreCase(name))
                .flatMap(attribute -> WooCells.listIn(product, attribute.value()).stream())
                .distinct()
                .toList();
    }
}
