package dev.hotcart.shopper.cart;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What Redis holds of a cart.
 *
 * @param revision new with each edit; one revision makes one order at most
 * @param checkouts the revisions that went to checkout, and whose orders, if any, have not been taken out yet
 */
record StoredCart(
        SortedMap<String, Integer> quantities, @Nullable UUID revision, List<UUID> checkouts) {

    private static final String LINE = "line:";

    /** Takes fields and values in turns, as HGETALL gives them. */
    static StoredCart parse(List<String> hash) {
        SortedMap<String, Integer> quantities = new TreeMap<>();
        UUID revision = null;
        List<UUID> checkouts = List.of();
        for (int i = 0; i < hash.size(); i += 2) {
            String field = hash.get(i);
            String value = hash.get(i + 1);
            switch (field) {
                case "revision" -> revision = UUID.fromString(value);
                case "checkouts" ->
                    checkouts =
                            Stream.of(value.split(" ")).map(UUID::fromString).toList();
                default -> quantities.put(field.substring(LINE.length()), Integer.valueOf(value));
            }
        }
        return new StoredCart(quantities, revision, checkouts);
    }

    static String fieldOf(String sku) {
        return LINE + sku;
    }
}
