package dev.hotcart.loadtest.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.loadtest.LoadTestException;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** What a test does as the shop's admin. A refusal is thrown. */
public record Admin(ShopClient client, String token) {

    /** A demo customer, who is logged in. */
    public record Customer(String id, String token) {}

    public record Stock(long received, long available, long reserved, long sold) {}

    public record Audit(boolean ok, List<String> violations, long outboxBacklog) {}

    private static final int CUSTOMERS_PER_CALL = 10_000;
    private static final Duration AUDIT_TIMEOUT = Duration.ofMinutes(3);

    public Admin {
        client = client.as(token);
    }

    /** As HOTCART_ADMIN_EMAIL with HOTCART_ADMIN_PASSWORD, by default the demo's. */
    public static Admin logIn(ShopClient shop) {
        String email = System.getenv().getOrDefault("HOTCART_ADMIN_EMAIL", "admin@example.com");
        String password = System.getenv().getOrDefault("HOTCART_ADMIN_PASSWORD", "hotcart-demo");
        Answer login = shop.post("/sessions", Map.of("email", email, "password", password));
        if (login.status() == 400 || login.status() == 401) {
            throw new LoadTestException(
                    "The shop refused the login of %s: set HOTCART_ADMIN_EMAIL and HOTCART_ADMIN_PASSWORD to its admin's."
                            .formatted(email));
        }
        return new Admin(shop, login.orThrow().path("token").asString());
    }

    /** The same login on another instance. */
    public Admin on(ShopClient instance) {
        return new Admin(instance, token);
    }

    public List<Customer> createCustomers(int count) {
        List<Customer> customers = new ArrayList<>();
        while (customers.size() < count) {
            Answer answer = client.post(
                    "/demo/customers", Map.of("count", Math.min(CUSTOMERS_PER_CALL, count - customers.size())));
            if (answer.status() == 404) {
                throw new LoadTestException(
                        "The shop has no /demo routes: start it with SPRING_PROFILES_ACTIVE=demo, as ./hotcart up does.");
            }
            for (JsonNode item : answer.orThrow().path("items")) {
                customers.add(new Customer(
                        item.path("id").asString(), item.path("token").asString()));
            }
        }
        return customers;
    }

    /** Creates a product with one variant, and returns its id. */
    public String createProduct(String name, String sku, long price) {
        return postProduct(name, sku, price).orThrow().path("id").asString();
    }

    /** If the SKU exists, only its price changes. */
    public void createOrReprice(String name, String sku, long price) {
        Answer created = postProduct(name, sku, price);
        (created.code().equals("sku-taken") ? client.put("/admin/prices", Map.of("sku", sku, "price", price)) : created)
                .orThrow();
    }

    /** The sale begins a minute ago, in case the shop's clock is behind, and lasts a day. */
    public void startSale(String sku, long price, int limitPerCustomer) {
        Instant start = Instant.now().minusSeconds(60);
        Instant end = start.plus(Duration.ofDays(1));
        var sale = Map.of(
                "sku", sku, "price", price, "startsAt", start, "endsAt", end, "limitPerCustomer", limitPerCustomer);
        client.post("/admin/sales", sale).orThrow();
    }

    public void addStock(String sku, long units) {
        client.withKey(UUID.randomUUID().toString())
                .post("/admin/stock/adjustments", Map.of("sku", sku, "delta", units, "reason", "Load test"))
                .orThrow();
    }

    public Stock stock(String sku) {
        JsonNode stock =
                client.get("/admin/stock?sku=" + URLEncoder.encode(sku, UTF_8)).orThrow();
        return new Stock(
                stock.path("received").asLong(),
                stock.path("available").asLong(),
                stock.path("reserved").asLong(),
                stock.path("sold").asLong());
    }

    public Audit audit() {
        JsonNode audit = client.withTimeout(AUDIT_TIMEOUT).get("/admin/audit").orThrow();
        List<String> violations = audit.path("violations")
                .valueStream()
                .map(found -> found.path("subject").asString() + ": "
                        + found.path("detail").asString())
                .toList();
        return new Audit(
                audit.path("ok").asBoolean(),
                violations,
                audit.path("outboxBacklog").asLong());
    }

    private Answer postProduct(String name, String sku, long price) {
        return client.post(
                "/admin/products", Map.of("name", name, "variants", List.of(Map.of("sku", sku, "price", price))));
    }
}
