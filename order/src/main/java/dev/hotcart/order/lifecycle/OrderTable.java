package dev.hotcart.order.lifecycle;

import static java.util.stream.Collectors.joining;

import dev.hotcart.common.mysql.Placeholders;
import dev.hotcart.order.Address;
import dev.hotcart.order.DisputeStatus;
import dev.hotcart.order.OrderDetails.Step;
import dev.hotcart.order.OrderEvent;
import dev.hotcart.order.OrderStatus;
import dev.hotcart.order.Tracking;
import dev.hotcart.order.domain.Charges;
import dev.hotcart.order.domain.Header;
import dev.hotcart.order.domain.Line;
import dev.hotcart.order.domain.Order;
import dev.hotcart.order.domain.Parcel;
import dev.hotcart.order.domain.RefundedSoFar;
import dev.hotcart.order.domain.ShipmentNumber;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import org.springframework.util.function.SingletonSupplier;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/** Reads and updates stored orders, each time with one statement for a whole batch. */
@Repository
class OrderTable {

    private static final TypeReference<Map<String, Integer>> UNITS = new TypeReference<>() {};
    private static final TypeReference<List<Step>> STEPS = new TypeReference<>() {};
    private static final TypeReference<Map<String, String>> OPTIONS = new TypeReference<>() {};

    /** In the order of {@link #valuesOf}, after the id. */
    private static final List<String> CHANGING = List.of(
            "status",
            "version",
            "paid_at",
            "shipped_at",
            "shipped_by",
            "ended_at",
            "ended_by",
            "shipment_day",
            "shipment_sequence",
            "carrier",
            "tracking_number",
            "tracking_url",
            "refunded_amount",
            "refunded_units",
            "refunded_shipping",
            "expires_at",
            "dispute");

    private static final Set<OrderStatus> ENDS =
            Set.of(OrderStatus.CANCELLED, OrderStatus.CLOSED, OrderStatus.REFUNDED);

    private final JdbcClient jdbc;
    private final JsonMapper json;

    OrderTable(JdbcClient jdbc, JsonMapper json) {
        this.jdbc = jdbc;
        this.json = json;
    }

    /** Those that exist, by id. Once one of them is asked for its lines, those of all are fetched. */
    SortedMap<Long, Order> read(Collection<Long> ids) {
        SortedMap<Long, Order> orders = new TreeMap<>();
        SingletonSupplier<Map<Long, List<Line>>> lines = SingletonSupplier.of(() -> linesOf(ids));
        if (!ids.isEmpty()) {
            jdbc.sql("SELECT * FROM orders WHERE id IN (:ids)")
                    .param("ids", ids)
                    .query(row -> {
                        long id = row.getLong("id");
                        orders.put(
                                id,
                                new Order(
                                        headerOf(row),
                                        () -> lines.obtain().getOrDefault(id, List.of()),
                                        historyOf(row),
                                        parcelOf(row),
                                        refundedOf(row),
                                        Optional.ofNullable(row.getString("dispute"))
                                                .map(DisputeStatus::valueOf)
                                                .orElse(null),
                                        row.getLong("version")));
                    });
        }
        return orders;
    }

    /** The caller holds their locks. */
    void update(List<Order> orders) {
        if (!orders.isEmpty()) {
            jdbc.sql("UPDATE (VALUES %s) AS new (id, %s) STRAIGHT_JOIN orders o ON o.id = new.id SET %s"
                            .formatted(
                                    String.join(
                                            ",",
                                            Collections.nCopies(
                                                    orders.size(),
                                                    "ROW(" + Placeholders.of(CHANGING.size() + 1) + ")")),
                                    String.join(", ", CHANGING),
                                    CHANGING.stream()
                                            .map(column -> "o." + column + " = new." + column)
                                            .collect(joining(", "))))
                    .params(orders.stream()
                            .flatMap(order -> Arrays.stream(valuesOf(order)))
                            .toList())
                    .update();
        }
        orders.stream()
                .filter(order ->
                        order.changes().stream().anyMatch(change -> change.data() instanceof OrderEvent.AddressChanged))
                .forEach(this::updateAddress);
    }

    private void updateAddress(Order order) {
        jdbc.sql("UPDATE orders SET ship_to = ?, address_changes = ? WHERE id = ?")
                .params(
                        json.writeValueAsString(order.header().shipTo()),
                        json.writeValueAsString(order.addressChanges()),
                        order.id())
                .update();
    }

    private @Nullable Object[] valuesOf(Order order) {
        Optional<Step> shipped = order.stepTo(OrderStatus.SHIPPED);
        Optional<Step> ended = order.stepTo(order.status()).filter(step -> ENDS.contains(step.status()));
        Optional<ShipmentNumber> number = order.parcel().map(Parcel::number);
        Tracking tracking = order.parcel().map(Parcel::tracking).orElse(Tracking.NONE);
        RefundedSoFar refunded = order.refunded();
        return new @Nullable Object[] {
            order.id(),
            order.status().name(),
            order.version(),
            order.stepTo(OrderStatus.PAID).map(Step::at).orElse(null),
            shipped.map(Step::at).orElse(null),
            shipped.map(Step::by).orElse(null),
            ended.map(Step::at).orElse(null),
            ended.map(Step::by).orElse(null),
            number.map(ShipmentNumber::day).orElse(null),
            number.map(ShipmentNumber::sequence).orElse(null),
            tracking.carrier(),
            tracking.trackingNumber(),
            tracking.trackingUrl(),
            refunded.amount(),
            refunded.units().isEmpty() ? null : json.writeValueAsString(refunded.units()),
            refunded.shipping(),
            order.header().expiresAt(),
            Objects.toString(order.dispute(), null)
        };
    }

    private Map<Long, List<Line>> linesOf(Collection<Long> ids) {
        Map<Long, List<Line>> lines = new HashMap<>();
        jdbc.sql("SELECT * FROM order_line WHERE order_id IN (:ids) ORDER BY order_id, position")
                .param("ids", ids)
                .query(row -> {
                    String options = row.getString("options");
                    lines.computeIfAbsent(row.getLong("order_id"), _ -> new ArrayList<>())
                            .add(new Line(
                                    row.getString("sku"),
                                    row.getString("name"),
                                    row.getLong("unit_price"),
                                    row.getInt("quantity"),
                                    row.getObject("limited_sale_id", Long.class),
                                    options == null ? Map.of() : json.readValue(options, OPTIONS),
                                    row.getLong("discount"),
                                    row.getLong("tax"),
                                    row.getLong("total"),
                                    percentOf(row.getBigDecimal("tax_percent"))));
                });
        return lines;
    }

    /** As the quote had it: 20, not 20.0000. */
    private static @Nullable BigDecimal percentOf(@Nullable BigDecimal stored) {
        return stored == null
                ? null
                : new BigDecimal(stored.stripTrailingZeros().toPlainString());
    }

    private Header headerOf(ResultSet row) throws SQLException {
        String shipTo = row.getString("ship_to");
        Charges charges = new Charges(
                row.getLong("subtotal"),
                row.getLong("discount"),
                row.getLong("shipping"),
                row.getLong("tax"),
                row.getLong("total"),
                row.getString("currency"),
                row.getLong("shipping_tax"),
                row.getLong("shipping_total"),
                row.getString("coupon"),
                row.getObject("shipping_method_id", Long.class),
                row.getString("shipping_method_name"));
        return new Header(
                row.getLong("id"),
                row.getLong("customer_id"),
                charges,
                shipTo == null ? null : json.readValue(shipTo, Address.class),
                row.getObject("pickup_store_id", Long.class),
                row.getTimestamp("expires_at").toInstant(),
                row.getObject("terms_version", Long.class),
                row.getString("trace_parent"));
    }

    private List<Step> historyOf(ResultSet row) throws SQLException {
        String stored = row.getString("address_changes");
        if (stored == null) {
            return statusStepsOf(row);
        }
        List<Step> changes = json.readValue(stored, STEPS);
        return statusStepsOf(row).stream()
                .flatMap(step -> Stream.concat(
                        Stream.of(step), changes.stream().filter(change -> change.status() == step.status())))
                .toList();
    }

    private static List<Step> statusStepsOf(ResultSet row) throws SQLException {
        return Stream.of(
                        step(OrderStatus.PENDING_PAYMENT, row.getTimestamp("created_at"), row.getLong("customer_id")),
                        step(OrderStatus.PAID, row.getTimestamp("paid_at"), null),
                        step(
                                OrderStatus.SHIPPED,
                                row.getTimestamp("shipped_at"),
                                row.getObject("shipped_by", Long.class)),
                        step(
                                OrderStatus.valueOf(row.getString("status")),
                                row.getTimestamp("ended_at"),
                                row.getObject("ended_by", Long.class)))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<Step> step(OrderStatus status, @Nullable Timestamp at, @Nullable Long by) {
        return Optional.ofNullable(at).map(time -> new Step(status, time.toInstant(), by));
    }

    private static @Nullable Parcel parcelOf(ResultSet row) throws SQLException {
        LocalDate day = row.getObject("shipment_day", LocalDate.class);
        return day == null
                ? null
                : new Parcel(
                        new ShipmentNumber(day, row.getLong("shipment_sequence")),
                        new Tracking(
                                row.getString("carrier"),
                                row.getString("tracking_number"),
                                row.getString("tracking_url")));
    }

    private RefundedSoFar refundedOf(ResultSet row) throws SQLException {
        String units = row.getString("refunded_units");
        return new RefundedSoFar(
                row.getLong("refunded_amount"),
                units == null ? Map.of() : json.readValue(units, UNITS),
                row.getBoolean("refunded_shipping"));
    }
}
