package dev.hotcart.loadtest.drill.check;

import static java.util.stream.Collectors.toMap;

import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.drill.history.Call;
import dev.hotcart.loadtest.drill.history.History;
import dev.hotcart.loadtest.drill.history.Outage;
import dev.hotcart.loadtest.drill.history.Request;
import dev.hotcart.loadtest.drill.history.Timeline;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A small drill in which nothing went wrong, for a test to spoil: three units, of which one order holds all. */
final class Story {

    static final String SKU = "MUG-HOT";
    static final long PRICE = 100;

    final History history = new History();
    final List<Outage> outages = new ArrayList<>();
    final List<Books.Order> orders = new ArrayList<>();
    final List<Books.Payment> payments = new ArrayList<>();
    final List<Delivery> deliveries = new ArrayList<>();
    final List<Books.Refund> refunds = new ArrayList<>();
    long unitsCountedTwice;
    long couponUses;

    private final List<Books.Adjustment> adjustments = new ArrayList<>();
    private long productVersion;

    Story() {
        reprice(0, PRICE);
        restock(0, 3);
        paidOrder(1, "1", "key-1", 3);
    }

    static Instant at(double second) {
        return Instant.EPOCH.plusMillis(Math.round(second * 1000));
    }

    /** On the first instance, answered after 100 ms. */
    void call(double second, Request request, int status, Map<String, ?> body) {
        call(second, 0, request, status, body);
    }

    void call(double second, int instance, Request request, int status, Map<String, ?> body) {
        JsonNode json = JsonMapper.shared().valueToTree(body);
        history.add(new Call<>(request, instance, instance, at(second), at(second + 0.1), status, false, json));
    }

    /** From the first instance to the second, which answers. */
    void passedOn(double sentAt, double answeredAt) {
        JsonNode json = JsonMapper.shared().valueToTree(Map.of());
        history.add(new Call<>(order("passed-on", 1), 0, 1, at(sentAt), at(answeredAt), 503, true, json));
    }

    void outage(double from, double until, Outage.Absence... absences) {
        outages.add(new Outage(at(from), at(until), at(until), List.of(absences)));
    }

    void reprice(double second, long price) {
        productVersion++;
        call(second, new Request.Reprice("mug", SKU, price), 200, Map.of("version", productVersion));
        publish("catalog.product-changed", "mug", productVersion, Map.of());
    }

    void restock(double second, long units) {
        String id = "adjustment-" + adjustments.size();
        call(second, new Request.Restock(id, SKU, units), 201, Map.of());
        adjustments.add(new Books.Adjustment(id, id, SKU, units, at(second)));
        publish("inventory.stock-adjusted", SKU, adjustments.size(), Map.of("adjustmentId", id));
    }

    static Request.Order order(String key, int units) {
        return new Request.Order("ada", key, Map.of(SKU, units), "");
    }

    void acknowledge(double second, String id, String key, int units) {
        var line = Map.of("sku", SKU, "unitPrice", PRICE, "quantity", units, "total", units * PRICE);
        call(second, order(key, units), 201, Map.of("id", id, "lines", List.of(line), "total", units * PRICE));
    }

    void soldOut(double second, String key) {
        call(second, order(key, 1), 409, Map.of("code", "sold-out", "skus", List.of(SKU)));
    }

    void paidOrder(double second, String id, String key, int units) {
        place(second, id, key, units, "PAID", null);
        call(second + 0.2, new Request.Pay("pay-" + id, id, units * PRICE), 200, Map.of());
        payments.add(new Books.Payment("pay-" + id, id, false));
    }

    /** One unit of the first order goes back, and is sold again. */
    void refund(double second, long amount) {
        call(second, new Request.Refund("refund-key", "1", SKU), 201, Map.of("id", "refund-1"));
        refunds.add(new Books.Refund("refund-1", "refund-key", "1", SKU, amount, at(second)));
        publish("order.partly-refunded", "1", 3, Map.of());
        publish("refund.due", "pay-1", 1, Map.of());
        paidOrder(second + 1, "again", "key-again", 1);
    }

    /** Its deadline is three seconds after it was placed. */
    void closedOrder(double second, String id, double closedAtSecond) {
        place(second, id, "key-" + id, 1, "CLOSED", at(closedAtSecond));
    }

    Verdict verdict() {
        long received = adjustments.stream().mapToLong(Books.Adjustment::delta).sum();
        long sold = orders.stream()
                        .filter(order -> order.is("PAID"))
                        .mapToLong(order -> order.unitsOf(SKU))
                        .sum()
                - refunds.size();
        var stock = new Books.Stock(SKU, received, received - sold, sold);
        var reports = new Reports(
                orders.stream().collect(toMap(Books.Order::id, Books.Order::status)),
                Map.of(SKU, new Admin.Stock(received, received - sold, 0, sold)),
                Set.of(),
                Map.of(SKU, sold + unitsCountedTwice),
                List.of());
        var books = new Books(
                orders, List.of(stock), adjustments, payments, refunds, couponUses, Map.of("mug", productVersion));
        return Verdict.on(new Evidence(history, new Timeline(outages, List.of()), books, deliveries, reports));
    }

    private void place(double second, String id, String key, int units, String status, Instant endedAt) {
        acknowledge(second, id, key, units);
        var lines = List.of(new Books.Line(SKU, PRICE, units, units * PRICE));
        orders.add(new Books.Order(
                id, "ada", key, status, lines, units * PRICE, false, at(second), at(second + 3), endedAt));
        publish("order.placed", id, 1, Map.of());
        publish("order." + status.toLowerCase(Locale.ROOT), id, 2, Map.of());
    }

    private void publish(String type, String key, long version, Map<String, ?> data) {
        deliveries.add(new Delivery(
                "event-" + deliveries.size(),
                type,
                key,
                version,
                JsonMapper.shared().valueToTree(data)));
    }
}
