package dev.hotcart.order.placement;

import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.mysql.MultiRowInsert;
import dev.hotcart.common.mysql.Placeholders;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.lifecycle.Line;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.stereotype.Repository;
import tools.jackson.databind.json.JsonMapper;

/** Checkout's own SQL. An entity for each order would cost more than all the rest of its placement. */
@Repository
class PlacedOrders {

    private static final String SELECT =
            "SELECT id, customer_id, idempotency_key, fingerprint, cart_revision FROM orders WHERE ";

    private final JdbcTemplate jdbc;
    private final JsonMapper json;

    PlacedOrders(JdbcTemplate jdbc, JsonMapper json) {
        this.jdbc = jdbc;
        this.json = json;
    }

    EarlierOrders before(List<OrderRequest> requests) {
        return find(
                requests.stream().map(OrderRequest::key).toList(),
                requests.stream()
                        .flatMap(request -> Stream.ofNullable(request.cartRevision()))
                        .toList());
    }

    EarlierOrders find(List<IdempotencyKey> keys, List<UUID> cartRevisions) {
        EarlierOrders earlier = new EarlierOrders();
        RowCallbackHandler collect = row -> {
            String fingerprint = row.getString("fingerprint");
            String revision = row.getString("cart_revision");
            earlier.add(
                    row.getLong("id"),
                    new IdempotencyKey(row.getLong("customer_id"), row.getString("idempotency_key")),
                    () -> fingerprint,
                    revision == null ? null : UUID.fromString(revision));
        };
        if (!cartRevisions.isEmpty()) {
            jdbc.query(
                    SELECT + "cart_revision IN (" + Placeholders.of(cartRevisions.size()) + ")",
                    collect,
                    cartRevisions.stream().map(UUID::toString).toArray());
        }
        if (!keys.isEmpty()) {
            jdbc.query(
                    SELECT + "(customer_id, idempotency_key) IN (" + Placeholders.ofPairs(keys.size()) + ")",
                    collect,
                    keys.stream()
                            .flatMap(key -> Stream.of(key.callerId(), key.value()))
                            .toArray());
        }
        return earlier;
    }

    void insert(List<NewOrder> orders) {
        MultiRowInsert headers = new MultiRowInsert("""
                orders (id, customer_id, idempotency_key, fingerprint, cart_revision, status, total, currency,
                        ship_to, pickup_store_id, created_at, expires_at, paid_at, version, trace_parent,
                        subtotal, discount, shipping, tax, shipping_tax, shipping_total, coupon,
                        shipping_method_id, shipping_method_name)""");
        MultiRowInsert lines = new MultiRowInsert(
                "order_line (order_id, position, sku, name, unit_price, quantity, limited_sale_id, options, discount, tax, total)");
        for (NewOrder order : orders) {
            OrderRequest request = order.request();
            OrderDetails details = order.details();
            headers.add(
                    details.id(),
                    details.customerId(),
                    request.key().value(),
                    request.fingerprint(),
                    Objects.toString(request.cartRevision(), null),
                    details.status().name(),
                    details.total(),
                    details.currency(),
                    details.shipTo() == null ? null : json.writeValueAsString(details.shipTo()),
                    details.pickupStoreId(),
                    details.createdAt(),
                    details.expiresAt(),
                    order.isFree() ? details.createdAt() : null,
                    order.version(),
                    request.traceParent(),
                    details.subtotal(),
                    details.discount(),
                    details.shipping(),
                    details.tax(),
                    details.shippingTax(),
                    details.shippingTotal(),
                    details.coupon(),
                    details.shippingMethodId(),
                    details.shippingMethodName());
            for (int position = 0; position < order.lines().size(); position++) {
                Line line = order.lines().get(position);
                lines.add(
                        details.id(),
                        position,
                        line.sku(),
                        line.name(),
                        line.unitPrice(),
                        line.quantity(),
                        line.limitedSaleId(),
                        line.options() == null ? null : json.writeValueAsString(line.options()),
                        line.discount(),
                        line.tax(),
                        line.total());
            }
        }
        headers.execute(jdbc);
        lines.execute(jdbc);
    }
}
