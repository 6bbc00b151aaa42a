package dev.hotcart.loadtest.replay;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.hotcart.loadtest.Checks;
import dev.hotcart.loadtest.Concurrently;
import dev.hotcart.loadtest.UnitsSold;
import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.api.Answer;
import dev.hotcart.loadtest.api.ShopClient;
import dev.hotcart.loadtest.replay.ReplayPlan.Order;
import dev.hotcart.loadtest.replay.ReplayPlan.Product;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;

/** Sends a plan to a shop. It adds exactly the stock that the plan sells, so it can run on one shop again and again. */
final class Replayer {

    private final ReplayPlan plan;
    private final List<ShopClient> instances;
    private final Admin admin;
    private final int clients;

    Replayer(ReplayPlan plan, List<ShopClient> instances, int clients) {
        this.clients = clients;
        this.plan = plan;
        this.instances = instances;
        this.admin = Admin.logIn(instances.getFirst());
    }

    /** Returns the exit code. */
    int run() {
        Map<String, ShopClient> buyers = logInBuyers();
        System.out.println("Creating the products and their stock");
        Concurrently.forEach(clients, plan.products(), product -> {
            admin.createOrReprice(product.name(), product.sku(), product.price());
            admin.addStock(product.sku(), product.units());
        });
        UnitsSold sold =
                UnitsSold.fromNow(admin, plan.products().stream().collect(toMap(Product::sku, Product::units)));

        System.out.println("Placing and paying the orders");
        long start = System.nanoTime();
        List<Optional<String>> failures = Concurrently.map(
                clients, plan.orders(), order -> placeAndPay(order, requireNonNull(buyers.get(order.buyer()))));
        System.out.printf(
                "That took %,d ms%n%n",
                Duration.ofNanos(System.nanoTime() - start).toMillis());

        var checks = new Checks();
        checks.expectCount(
                "Orders paid",
                failures.stream().filter(Optional::isEmpty).count(),
                plan.orders().size());
        checks.expectNone(
                "Failed requests", failures.stream().flatMap(Optional::stream).toList());
        sold.check(checks);
        return checks.endWithAudit(admin);
    }

    private Map<String, ShopClient> logInBuyers() {
        List<String> names = plan.buyers();
        List<Admin.Customer> customers = admin.createCustomers(names.size());
        return IntStream.range(0, names.size())
                .boxed()
                .collect(toMap(
                        names::get,
                        i -> instances
                                .get(i % instances.size())
                                .as(customers.get(i).token())));
    }

    /** Returns what failed, if anything did. */
    private static Optional<String> placeAndPay(Order order, ShopClient buyer) {
        Answer answer = buyer.withKey(UUID.randomUUID().toString()).post("/orders", Map.of("lines", order.lines()));
        if (answer.succeeded()) {
            answer = buyer.post("/demo/orders/" + answer.body().path("id").asString() + "/pay");
        }
        return answer.succeeded() ? Optional.empty() : Optional.of("invoice " + order.invoice() + ": " + answer);
    }
}
