package dev.hotcart.order.placement;

import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.mysql.MultiRowInsert;
import dev.hotcart.common.mysql.Placeholders;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderStatus;
import dev.hotcart.order.domain.Charges;
import dev.hotcart.order.domain.Header;
import dev.hotcart.order.domain.Line;
import dev.hotcart.order.domain.Order;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.stereotype.Repository;
import tools.jackson.databind.json.JsonMapper;

/** Inserts new orders, and finds earlier ones by their keys. */
@Repository
class PlacedOrders {

    private final JdbcTemplate jdbc;
    private final JsonMapper json;

    PlacedOrders(JdbcTemplate jdbc, JsonMapper json) {
        this.jdbc = jdbc;
        this.json = json;
    }

    EarlierOrders findEarlier(List<OrderRequest> requests) {
        return find(
                requests.stream().map(OrderRequest::key).toList(),
                requests.stream()
                        .flatMap(request -> Stream.ofNullable(request.cartRevision()))
                        .toList());
    }

    EarlierOrders find(List<IdempotencyKey> keys, List<UUID> cartRevisions) {
        EarlierOrders earlier = new EarlierOrders();
        if (!cartRevisions.isEmpty()) {
            RowCallbackHandler collect = row -> earlier.addCart(row.getLong(1), UUID.fromString(row.getString(2)));
            jdbc.query(
                    "SELECT order_id, revision FROM ordered_cart WHERE revision IN ("
                            + Placeholders.of(cartRevisions.size()) + ")",
                    collect,
                    cartRevisions.stream().map(UUID::toString).toArray());
        }
        if (!keys.isEmpty()) {
            RowCallbackHandler collect = row -> {
                String fingerprint = row.getString(4);
                earlier.add(row.getLong(1), new IdempotencyKey(row.getLong(2), row.getString(3)), () -> fingerprint);
            };
            jdbc.query(
                    "SELECT id, customer_id, idempotency_key, fingerprint FROM orders FORCE INDEX (one_per_key) WHERE (customer_id, idempotency_key) IN ("
                            + Placeholders.ofPairs(keys.size()) + ")",
                    collect,
                    keys.stream()
                            .flatMap(key -> Stream.of(key.callerId(), key.value()))
                            .toArray());
        }
        return earlier;
    }

    void insert(List<NewOrder> orders) {
        MultiRowInsert headers = new MultiRowInsert(
                "orders (id, customer_id, idempotency_key, fingerprint, status, subtotal, total, currency, created_at, expires_at, version)",
                List.of(
                        "ship_to",
                        "pickup_store_id",
                        "paid_at",
                        "trace_parent",
                        "discount",
                        "shipping",
                        "tax",
                        "shipping_tax",
                        "shipping_total",
                        "coupon",
                        "shipping_method_id",
                        "shipping_method_name",
                        "terms_version"));
        MultiRowInsert lines = new MultiRowInsert(
                "order_line (order_id, position, sku, name, unit_price, quantity, total)",
                List.of("limited_sale_id", "options", "discount", "tax", "tax_percent"));
        MultiRowInsert carts = new MultiRowInsert("ordered_cart (revision, order_id)");
        for (NewOrder each : orders) {
            OrderRequest request = each.request();
            Order order = each.order();
            Header header = order.header();
            Charges charges = header.charges();
            headers.add(
                    order.id(),
                    header.customerId(),
                    request.key().value(),
                    request.fingerprint(),
                    order.status().name(),
                    charges.subtotal(),
                    charges.total(),
                    charges.currency(),
                    order.history().getFirst().at(),
                    header.expiresAt(),
                    order.version(),
                    header.shipTo() == null ? null : json.writeValueAsString(header.shipTo()),
                    header.pickupStoreId(),
                    order.stepTo(OrderStatus.PAID).map(OrderDetails.Step::at).orElse(null),
                    header.traceParent(),
                    charges.discount(),
                    charges.shipping(),
                    charges.tax(),
                    charges.shippingTax(),
                    charges.shippingTotal(),
                    charges.coupon(),
                    charges.shippingMethodId(),
                    charges.shippingMethodName(),
                    header.termsVersion());
            if (request.cartRevision() != null) {
                carts.add(request.cartRevision().toString(), order.id());
            }
            for (int position = 0; position < order.lines().size(); position++) {
                Line line = order.lines().get(position);
                lines.add(
                        order.id(),
                        position,
                        line.sku(),
                        line.name(),
                        line.unitPrice(),
                        line.quantity(),
                        line.total(),
                        line.limitedSaleId(),
                        line.options().isEmpty() ? null : json.writeValueAsString(line.options()),
                        line.discount(),
                        line.tax(),
                        line.taxPercent());
            }
        }
        headers.execute(jdbc);
        lines.execute(jdbc);
        carts.execute(jdbc);
    }
}
