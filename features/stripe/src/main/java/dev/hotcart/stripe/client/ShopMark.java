package dev.hotcart.stripe.client;

import static java.util.stream.Collectors.joining;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Marks what this shop creates at Stripe, where several shops can share an account, its events and its keys. */
@Component
@IfStripeIsOn
public class ShopMark {
    private static final String SHOP = "hotcart_shop";

    private final String shopId;

    ShopMark(JdbcClient jdbc) {
        jdbc.sql("INSERT IGNORE INTO stripe_shop VALUES (1, ?)")
                .param(UUID.randomUUID().toString().replace("-", ""))
                .update();
        this.shopId =
                jdbc.sql("SELECT shop_id FROM stripe_shop").query(String.class).single();
    }

    public String idempotencyKey(Object... parts) {
        return Stream.of(parts).map(String::valueOf).collect(joining("-", shopId + "-", ""));
    }

    public Map<String, String> metadata(String name, Object value) {
        return new TreeMap<>(Map.of(SHOP, shopId, name, value.toString()));
    }

    /** Empty unless this shop wrote that metadata. */
    public Optional<String> read(@Nullable Map<String, String> metadata, String name) {
        return Optional.ofNullable(metadata)
                .filter(all -> shopId.equals(all.get(SHOP)))
                .map(all -> all.get(name));
    }
}
