package dev.hotcart.testkit;

import static dev.hotcart.testkit.Json.json;
import static org.awaitility.Awaitility.await;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ConfigurableApplicationContext;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Two instances of a shop in this JVM, on a database and topics of their own. Tests share it, so each makes its own
 * products and customers. Only one shop runs at a time, because Redis is shared: asking for other settings replaces it.
 */
public final class TestShop {

    public static final String PASSWORD = "a good password";

    private static @Nullable TestShop running;

    private final List<String> settings;
    private final Backends backends = new Backends();
    private final TestClock clock = new TestClock();
    private final List<Instance> instances = new ArrayList<>();
    private @Nullable Client admin;

    private TestShop(List<String> settings) {
        this.settings = settings;
    }

    /** Takes Spring properties, as in {@code hotcart.order.pay-within=2s}. */
    public static synchronized TestShop with(String... settings) {
        if (running != null && !running.settings.equals(List.of(settings))) {
            stop();
        }
        if (running == null) {
            TestShop shop = new TestShop(List.of(settings));
            shop.startInstances();
            running = shop;
        }
        return running;
    }

    public static TestShop shared() {
        return with();
    }

    /** A new shop, whose servers and clock are prepared before its first start. {@link #stop} it afterwards. */
    public static synchronized TestShop startingFrom(BiConsumer<Backends, TestClock> prepare, List<String> settings) {
        stop();
        TestShop shop = new TestShop(settings);
        running = shop;
        prepare.accept(shop.backends, shop.clock);
        shop.startInstances();
        return shop;
    }

    /** For a test that needs the servers to itself. */
    public static synchronized void stop() {
        if (running != null) {
            running.stopInstances();
            running.backends.close();
            running = null;
        }
    }

    /** Stops both instances, does something while the shop is down, and starts them again. */
    public void restartAround(Runnable meanwhile) {
        stopInstances();
        try {
            meanwhile.run();
        } finally {
            startInstances();
        }
    }

    /** Not logged in. {@link Client#on} picks the instance. */
    public Client visitor() {
        return new Client(number -> instances.get(number % instances.size()).url(), 0, Map.of(), "");
    }

    public Client admin() {
        if (admin == null) {
            Answer login = visitor().post("/sessions", json("{'email':'admin@example.com','password':'hotcart-demo'}"));
            // Below the customer module nothing guards the admin routes.
            admin = login.status() == 404
                    ? visitor()
                    : visitor().as(login.expect(201).text("/customerId"), login.text("/token"));
        }
        return admin;
    }

    public Client newCustomer() {
        return newCustomers(1).getFirst();
    }

    /** An account that has really signed up, with {@link #PASSWORD}. */
    public Client signUp(String email, String name) {
        visitor()
                .post(
                        "/customers",
                        new JsonMapper().writeValueAsString(Map.of("email", email, "password", PASSWORD, "name", name)))
                .expect(201);
        return logIn(email, PASSWORD);
    }

    /** An account as releases before guests made them: it logs in, but no link has proven its address. */
    public Client signUpUnverified(String email, String name) {
        Client account = signUp(email, name);
        backends.sql()
                .sql("UPDATE customer SET email_verified = FALSE WHERE id = ?")
                .param(account.id())
                .update();
        return account;
    }

    public Client logIn(String email, String password) {
        Answer login = visitor()
                .post("/sessions", json("{'email':'%s','password':'%s'}", email, password))
                .expect(201);
        return visitor().as(login.text("/customerId"), login.text("/token"));
    }

    public Client newApiKey(String role) {
        Answer key = admin().post("/admin/api-keys", json("{'name':'Test key','role':'%s'}", role))
                .expect(201);
        return visitor().as(key.id(), key.text("/token"));
    }

    /** They take turns between the two instances. */
    public List<Client> newCustomers(int count) {
        JsonNode made = admin().post("/demo/customers", json("{'count':%d}", count))
                .expect(201)
                .at("/items");
        return IntStream.range(0, count)
                .mapToObj(i -> visitor()
                        .on(i)
                        .as(
                                made.get(i).get("id").asString(),
                                made.get(i).get("token").asString()))
                .toList();
    }

    /** A product with one variant and no stock. */
    public Item newItem(long price) {
        String sku = "SKU-" + UUID.randomUUID();
        String id = admin().post(
                        "/admin/products",
                        json("{'name':'Test item','variants':[{'sku':'%s','price':%d}]}", sku, price))
                .expect(201)
                .id();
        return new Item(sku, id, admin());
    }

    public Item newItem(long price, int units) {
        Item item = newItem(price);
        item.restock(units).expect(201);
        return item;
    }

    public TestClock clock() {
        return clock;
    }

    public Backends backends() {
        return backends;
    }

    public ConfigurableApplicationContext context(int instance) {
        return instances.get(instance).context();
    }

    public <T> T bean(int instance, Class<T> type) {
        return instances.get(instance).context().getBean(type);
    }

    /** Runs {@code test} while both instances see {@code fault}, and returns once they report full health again. */
    public void during(Fault fault, Runnable test) {
        try (var _ = fault.inject()) {
            test.run();
        }
        awaitHealth("UP");
    }

    public void awaitHealth(String status) {
        await().until(() -> IntStream.range(0, instances.size())
                .allMatch(i -> visitor()
                        .on(i)
                        .getRoot("/actuator/health")
                        .text("/status")
                        .equals(status)));
    }

    private void startInstances() {
        for (int i = 0; i < 2; i++) {
            instances.add(Instance.start(
                    Stream.concat(backends.settings().stream(), settings.stream())
                            .toList(),
                    clock));
        }
    }

    private void stopInstances() {
        instances.forEach(instance -> instance.context().close());
        instances.clear();
    }
}
