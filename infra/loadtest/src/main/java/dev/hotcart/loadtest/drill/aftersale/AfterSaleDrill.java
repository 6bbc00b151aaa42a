package dev.hotcart.loadtest.drill.aftersale;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.hotcart.infra.ServerProcess;
import dev.hotcart.loadtest.Concurrently;
import dev.hotcart.loadtest.Topology;
import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.api.ShopClient;
import dev.hotcart.loadtest.drill.rig.Await;
import dev.hotcart.loadtest.drill.rig.Rig;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** P11 and P15: paid orders go through a webhook, slips, a tracking file, returns and the tax report, and an instance is killed on the way. */
public final class AfterSaleDrill {
    private record Sold(String id, String token, long total, long tax) {}

    public static final String NAME = "after-sale";

    private static final int ORDERS = 500;
    private static final int UNITS_EACH = 3;
    private static final int RETURNS = 60;
    private static final int CLIENTS = 8;
    private static final String SKU = "AFTER-SALE";

    private final List<String> failures = new ArrayList<>();
    private final Rig rig;
    private final Admin admin;
    private final Warehouse warehouse;
    private final String period = "?from=" + LocalDate.now(ZoneOffset.UTC).minusDays(1) + "&to="
            + LocalDate.now(ZoneOffset.UTC).plusDays(1);

    private AfterSaleDrill(Rig rig, Admin admin, Warehouse warehouse) {
        this.rig = rig;
        this.admin = admin;
        this.warehouse = warehouse;
    }

    /** Prints its verdict, and returns whether it passed. */
    public static boolean run(Topology topology) {
        try (var rig = new Rig("drill-" + NAME, topology, Duration.ofHours(1), Map.of())) {
            rig.start();
            Admin admin = Admin.logIn(rig.shops().get(1));
            try (var warehouse = new Warehouse(
                    admin, List.of("order.paid", "order.shipped", "order.tracking-changed", "return.received"))) {
                return new AfterSaleDrill(rig, admin, warehouse).run();
            }
        }
    }

    private boolean run() {
        long earlier = documents().count();
        List<Sold> orders = sell();
        List<String> ids = orders.stream().map(Sold::id).sorted().toList();
        String slips = admin.client().getText("/admin/packing-slips");
        expect("Orders with a slip", ids.stream().filter(slips::contains).count(), ORDERS);
        long shippedBefore = shipThroughAKill(ids);
        long refunded = takeBack(orders.subList(0, RETURNS));

        Await.until(
                "the warehouse has every event",
                () -> warehouse.orderIdsOf("order.paid").containsAll(ids)
                        && warehouse.orderIdsOf("order.shipped").containsAll(ids)
                        && warehouse.orderIdsOf("return.received").size() >= RETURNS);
        expect("order.paid events", warehouse.orderIdsOf("order.paid").size(), ORDERS);
        expect("order.shipped events", warehouse.orderIdsOf("order.shipped").size(), ORDERS);
        expect(
                "order.tracking-changed events",
                warehouse.orderIdsOf("order.tracking-changed").size(),
                0);
        expect("return.received events", warehouse.orderIdsOf("return.received").size(), RETURNS);
        expect("Units back on sale", admin.stock(SKU).available(), RETURNS / 2);
        expect("Units sold", admin.stock(SKU).sold(), ORDERS * UNITS_EACH - RETURNS / 2);
        checkTheBooks(orders, refunded, (int) earlier);
        failures.addAll(admin.audit().violations());

        System.out.printf(
                "%s: %d orders, %d shipped before the kill, %d returns  %s%n",
                NAME, ORDERS, shippedBefore, RETURNS, failures.isEmpty() ? "ok" : "FAILED");
        failures.forEach(failure -> System.out.println("    " + failure));
        return failures.isEmpty();
    }

    /** The demo has a rate that is included in prices, and this adds one that is not. */
    private List<Sold> sell() {
        admin.client()
                .post(
                        "/admin/tax-rates",
                        Map.of(
                                "name",
                                "Sales tax",
                                "country",
                                "US",
                                "region",
                                "CA",
                                "percent",
                                7.25,
                                "included",
                                false))
                .orThrow();
        admin.createProduct("After the sale", SKU, 1_999);
        admin.addStock(SKU, ORDERS * UNITS_EACH);
        List<Admin.Customer> buyers = admin.createCustomers(ORDERS);
        return Concurrently.map(CLIENTS, IntStream.range(0, ORDERS).boxed().toList(), i -> {
            ShopClient buyer =
                    rig.shops().get(i % Rig.INSTANCES).as(buyers.get(i).token());
            var address = Map.of(
                    "name",
                    "Buyer " + i,
                    "street",
                    "1 High Street",
                    "city",
                    "Town",
                    "country",
                    i % 3 == 0 ? "DE" : "US",
                    "region",
                    i % 3 == 0 ? "BE" : "CA");
            JsonNode order = buyer.withKey("order")
                    .post(
                            "/orders",
                            Map.of("lines", List.of(Map.of("sku", SKU, "quantity", UNITS_EACH)), "shipTo", address))
                    .orThrow();
            buyer.post("/demo/orders/" + order.path("id").asString() + "/pay").orThrow();
            return new Sold(
                    order.path("id").asString(),
                    buyers.get(i).token(),
                    order.path("total").asLong(),
                    order.path("tax").asLong());
        });
    }

    /** The instance that takes the file dies in the middle of it, and the other gets the same file. Returns how many the first shipped. */
    private long shipThroughAKill(List<String> ids) {
        byte[] file = ids.stream()
                .map(id -> id + ";Post;00" + id + "\r\n")
                .collect(joining("", "\uFEFFOrder;Carrier;Tracking number\r\n", ""))
                .getBytes(UTF_8);
        ServerProcess victim = rig.instance(0);
        var upload = CompletableFuture.runAsync(
                () -> admin.on(rig.shops().getFirst()).client().postBytes("/admin/shipments", file),
                Thread::startVirtualThread);
        while (!upload.isDone() && rig.database().hasNo("orders WHERE status = 'SHIPPED'")) {
            Await.elapsed(Duration.ofMillis(5));
        }
        victim.kill();
        long rest = admin.client()
                .postBytes("/admin/shipments", file)
                .orThrow()
                .path("shipped")
                .asLong();
        if (rest == 0 || rest == ORDERS) {
            failures.add("The kill did not come in mid-file");
        }
        victim.start();
        JsonNode again = admin.on(rig.shops().getFirst())
                .client()
                .postBytes("/admin/shipments", file)
                .orThrow();
        expect(
                "Rows that a repeat leaves unchanged",
                again.path("items")
                        .valueStream()
                        .filter(row -> row.path("result").asString().equals("UNCHANGED"))
                        .count(),
                ORDERS);
        expect(
                "Orders with their tracking number",
                admin.client()
                        .pages("/admin/orders?status=SHIPPED&limit=100")
                        .flatMap(List::stream)
                        .filter(order -> order.path("trackingNumber")
                                .asString("")
                                .equals("00" + order.path("id").asString()))
                        .count(),
                ORDERS);
        return ORDERS - rest;
    }

    /** One unit of each, and every second goes back on sale. Returns the money that went back. */
    private long takeBack(List<Sold> orders) {
        return Concurrently.map(2, IntStream.range(0, orders.size()).boxed().toList(), i -> {
                    Sold order = orders.get(i);
                    JsonNode asked = rig.shops()
                            .getFirst()
                            .as(order.token())
                            .withKey("return")
                            .post(
                                    "/orders/" + order.id() + "/returns",
                                    Map.of("lines", List.of(Map.of("sku", SKU, "quantity", 1)), "reason", "Too small"))
                            .orThrow();
                    JsonNode received = admin.client()
                            .post(
                                    "/admin/returns/" + asked.path("id").asString() + "/receive",
                                    Map.of("restock", i % 2 == 0))
                            .orThrow();
                    return admin.client()
                            .get("/admin/refunds/" + received.path("refundId").asString())
                            .orThrow()
                            .path("amount")
                            .asLong();
                })
                .stream()
                .mapToLong(Long::longValue)
                .sum();
    }

    private void checkTheBooks(List<Sold> orders, long refunded, int freeOrdersOfTheDemo) {
        List<JsonNode> report = admin.client()
                .get("/admin/reports/tax" + period)
                .orThrow()
                .path("items")
                .valueStream()
                .toList();
        expect(
                "Tax in the report",
                sum(report, "tax"),
                orders.stream().mapToLong(Sold::tax).sum());
        expect(
                "Takings in the report",
                sum(report, "net") + sum(report, "tax"),
                orders.stream().mapToLong(Sold::total).sum());
        expect("Refunds in the report", sum(report, "refundedNet") + sum(report, "refundedTax"), refunded);
        expect(
                "Places with tax",
                report.stream().filter(item -> item.path("tax").asLong() > 0).count(),
                2);
        Map<String, List<JsonNode>> documents =
                documents().collect(groupingBy(document -> document.path("kind").asString()));
        checkSeries(
                documents.getOrDefault("INVOICE", List.of()),
                "INV",
                ORDERS + freeOrdersOfTheDemo,
                sum(report, "net"),
                sum(report, "tax"));
        checkSeries(
                documents.getOrDefault("CREDIT_NOTE", List.of()),
                "CN",
                RETURNS,
                sum(report, "refundedNet"),
                sum(report, "refundedTax"));
    }

    private Stream<JsonNode> documents() {
        return admin.client().pages("/admin/invoices" + period + "&limit=100").flatMap(List::stream);
    }

    private void checkSeries(List<JsonNode> documents, String prefix, int count, long net, long tax) {
        Set<String> numbers = documents.stream()
                .map(document -> document.path("number").asString())
                .collect(toSet());
        List<JsonNode> rates = documents.stream()
                .flatMap(document -> document.path("rates").valueStream())
                .toList();
        expect(prefix + " documents", documents.size(), count);
        expect(
                prefix + " numbers from 1",
                IntStream.rangeClosed(1, count)
                        .filter(number -> numbers.contains("%s-%06d".formatted(prefix, number)))
                        .count(),
                count);
        expect(prefix + " net", sum(rates, "net"), net);
        expect(prefix + " tax", sum(rates, "tax"), tax);
    }

    private static long sum(List<JsonNode> items, String field) {
        return items.stream().mapToLong(item -> item.path(field).asLong()).sum();
    }

    private void expect(String what, long found, long wanted) {
        if (found != wanted) {
            failures.add(what + ": " + found + ", not " + wanted);
        }
    }
}
