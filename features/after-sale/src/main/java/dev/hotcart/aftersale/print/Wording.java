package dev.hotcart.aftersale.print;

import static java.util.stream.Collectors.joining;

import dev.hotcart.catalog.Brand;
import dev.hotcart.order.Address;
import dev.hotcart.order.OrderDetails;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/** How slips and invoices name people and goods. A party is a text of several lines. */
public final class Wording {
    private Wording() {}

    public static String of(Address address) {
        return joined(
                "\n",
                address.name(),
                address.street(),
                joined(" ", address.postalCode(), address.city(), address.region()),
                address.country());
    }

    public static String of(Brand.Seller seller) {
        return joined(
                "\n", seller.name(), seller.address(), seller.taxId() == null ? null : "Tax number " + seller.taxId());
    }

    public static String of(OrderDetails.Line line) {
        return joined(", ", line.name(), String.join(" / ", line.options().values()));
    }

    public static String joined(String separator, @Nullable String... parts) {
        return Stream.of(parts).filter(StringUtils::hasText).collect(joining(separator));
    }
}
