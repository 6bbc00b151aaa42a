package dev.hotcart.notification.compose;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.hotcart.order.Address;
import dev.hotcart.order.OrderDetails;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/** An order as the templates see it. */
final class OrderFacts {
    /** Mail programs cut a long mail short, and an order can have 2,000 lines. */
    private static final int MAX_LINES = 100;

    private OrderFacts() {}

    static Map<String, Object> of(OrderDetails order, Language language) {
        Map<String, Object> facts = new HashMap<>();
        facts.put("orderId", Long.toString(order.id()));
        facts.put(
                "lines",
                order.lines().stream()
                        .limit(MAX_LINES)
                        .map(line -> factsOf(line, order.currency(), language))
                        .toList());
        facts.put("moreLines", order.lines().size() > MAX_LINES ? order.lines().size() - MAX_LINES : "");
        facts.put("subtotal", language.money(order.subtotal(), order.currency()));
        facts.put("total", language.money(order.total(), order.currency()));
        Map.of("discount", order.discount(), "shipping", order.shipping(), "tax", order.tax())
                .forEach(
                        (name, amount) -> facts.put(name, amount == 0 ? "" : language.money(amount, order.currency())));
        facts.put("shipTo", addressOf(order.shipTo()));
        facts.put("shipmentNumber", requireNonNullElse(order.shipmentNumber(), ""));
        facts.put("carrier", requireNonNullElse(order.carrier(), ""));
        facts.put("trackingNumber", requireNonNullElse(order.trackingNumber(), ""));
        facts.put("trackingUrl", requireNonNullElse(order.trackingUrl(), ""));
        return facts;
    }

    private static Map<String, Object> factsOf(OrderDetails.Line line, String currency, Language language) {
        return Map.of(
                "item", line.name(),
                "sku", line.sku(),
                "options", String.join(", ", line.options().values()),
                "quantity", line.quantity(),
                "price", language.money(line.unitPrice() * line.quantity(), currency));
    }

    private static String addressOf(@Nullable Address to) {
        return to == null
                ? ""
                : Stream.of(to.name(), to.street(), to.city(), to.region(), to.postalCode(), to.country())
                        .filter(StringUtils::hasText)
                        .collect(joining(", "));
    }
}
