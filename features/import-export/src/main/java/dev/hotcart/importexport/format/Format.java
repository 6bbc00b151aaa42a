package dev.hotcart.importexport.format;

import dev.hotcart.common.csv.Column;
import dev.hotcart.common.csv.Header;
import dev.hotcart.common.csv.Row;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One shop system's export. */
public interface Format {
    String EXPECTED =
            "A Shopify export has the columns Handle and Variant Price (or URL handle and Price), its inventory export has Handle, SKU and Location, "
                    + "and a WooCommerce one has Type, Name and Regular price. Save it as CSV, with its headers in English";

    static boolean isHeader(Header header) {
        return Shopify.isHeader(header) || WooCommerce.isHeader(header) || ShopifyInventory.isHeader(header);
    }

    static Format of(Header header) {
        if (Shopify.isHeader(header)) {
            return new Shopify(header);
        }
        return WooCommerce.isHeader(header) ? new WooCommerce(header) : new ShopifyInventory(header);
    }

    Column skuColumn();

    default boolean isStockAlone() {
        return false;
    }

    /** The same for all rows of one product. */
    String keyOf(Row row);

    /** Once every row has its key: the keys that turned out to mean another. */
    default Map<String, String> aliases() {
        return Map.of();
    }

    /**
     * Empty for rows that sell nothing.
     *
     * @throws Unreadable for the first fault that leaves the product out
     */
    Optional<FileProduct> read(List<Row> rows, Cells cells);
}
