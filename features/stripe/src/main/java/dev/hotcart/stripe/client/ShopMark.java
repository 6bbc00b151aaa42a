package dev.hotcart.stripe.client;

import static java.util.stream.Collectors.joining;

import dev.hotcart.common.Sha256;
import dev.hotcart.order.Storefront;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Marks what this shop creates at Stripe, where several shops can share an account, its events and its keys. A copy of the
 * database, known by its other storefront or name, gets a mark of its own, and so leaves the original's payments alone.
 */
@Component
@IfStripeIsOn
public class ShopMark {
    private static final Logger log = LoggerFactory.getLogger(ShopMark.class);
    private static final String SHOP = "hotcart_shop";

    private final String shopId;

    /** A shop that has moved keeps what it made before it said so. */
    private final String idAsACopy;

    private final boolean isOriginal;

    ShopMark(JdbcClient jdbc, StripeSettings settings, @Value(Storefront.URL) String shopUrl) {
        String home = Storefront.at(shopUrl, "Stripe sends buyers back to the storefront")
                        .url() + "#"
                + jdbc.sql("SELECT DATABASE()").query(String.class).single();
        jdbc.sql("INSERT IGNORE INTO stripe_shop (id, shop_id) VALUES (1, ?)")
                .param(UUID.randomUUID().toString().replace("-", ""))
                .update();
        jdbc.sql("UPDATE stripe_shop SET home = ? WHERE home IS NULL OR home = ?")
                .params(home, settings.movedFrom())
                .update();
        String storedId =
                jdbc.sql("SELECT shop_id FROM stripe_shop").query(String.class).single();
        String storedHome =
                jdbc.sql("SELECT home FROM stripe_shop").query(String.class).single();
        this.isOriginal = home.equals(storedHome);
        this.idAsACopy = Sha256.hexOf(storedId + home).substring(0, 32);
        this.shopId = isOriginal ? storedId : idAsACopy;
        if (!isOriginal) {
            log.warn(
                    "This database is taken for a copy, and its earlier Stripe payments are left alone. If the shop has moved, set HOTCART_STRIPE_MOVED_FROM='{}'",
                    storedHome);
        }
    }

    /** What to store as the {@code shop_id} of a new row. */
    public @Nullable String forRows() {
        return isOriginal ? null : shopId;
    }

    /** An SQL condition that holds for this shop's own rows. */
    public String ownRows() {
        return "(shop_id <=> '%s' OR (shop_id IS NULL AND %b))".formatted(idAsACopy, isOriginal);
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
                .filter(all -> shopId.equals(all.get(SHOP)) || idAsACopy.equals(all.get(SHOP)))
                .map(all -> all.get(name));
    }
}
