package dev.hotcart.loadtest.load;

import dev.hotcart.loadtest.Checks;
import dev.hotcart.loadtest.Positive;
import dev.hotcart.loadtest.Target;
import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.api.Admin.Customer;
import dev.hotcart.loadtest.api.ShopClient;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "flash-sale",
        description = "Sell a few units to a crowd, some of whom click twice.",
        showDefaultValues = true)
final class FlashSale implements Callable<Integer> {

    record Plan(
            List<ShopClient> instances, String sku, List<Customer> buyers, Duration rush, Clicks clicks, Waits waits) {
        private static final int DOUBLE_CLICK_EVERY = 10;

        /** One for each click. The two of a double click share their key. */
        List<Map<String, Object>> sessions() {
            List<Map<String, Object>> sessions = new ArrayList<>();
            for (int i = 0; i < buyers.size(); i++) {
                Customer buyer = buyers.get(i);
                Map<String, Object> click =
                        Map.of("buyer", buyer.id(), "token", buyer.token(), "key", UUID.randomUUID());
                sessions.addAll(Collections.nCopies(i % DOUBLE_CLICK_EVERY == 0 ? 2 : 1, click));
            }
            return sessions;
        }
    }

    @Mixin
    Target target = new Target();

    @Option(names = "--users", paramLabel = "N", converter = Positive.class, description = "Buyers.")
    int users = 10_000;

    @Option(names = "--units", paramLabel = "N", converter = Positive.class, description = "Units on sale.")
    int units = 1_000;

    @Option(
            names = "--duration",
            paramLabel = "SECONDS",
            converter = Positive.class,
            description = "How long the buyers take to arrive.")
    int seconds = 10;

    @Option(names = "--no-op", description = "Send the crowd to a route that does nothing, to see Gatling's own share.")
    boolean noOp;

    @Override
    public Integer call() {
        List<ShopClient> instances = target.instances();
        Admin admin = Admin.logIn(instances.getFirst());
        List<Customer> buyers = admin.createCustomers(users);
        String sku = Simulations.freshSku("FLASH");
        admin.createProduct("Flash sale headphones", sku, 19_900);
        admin.addStock(sku, units);
        admin.startSale(sku, 4_900, 1);
        warmUpGatling();
        System.out.printf("Selling %,d units of %s to %,d buyers%n", units, sku, users);

        var clicks = new Clicks();
        var plan = new Plan(instances, sku, buyers, Duration.ofSeconds(seconds), clicks, new Waits());
        if (noOp) {
            return Simulations.run(NoOpSimulation.class, plan).endWithAudit(admin);
        }
        Checks checks = Simulations.run(FlashSaleSimulation.class, plan);

        int winners = Math.min(units, users);
        Admin.Stock stock = admin.stock(sku);
        checks.expectCount("Orders", clicks.orders(), winners);
        checks.expectCount("Buyers told sold-out", clicks.soldOutBuyers(), users - winners);
        checks.expectNone("Double clicks with two different answers", clicks.contradictions());
        checks.expectCount("Units sold", stock.sold(), winners);
        checks.expectCount("Units left", stock.available(), units - winners);
        System.out.printf("        Buyers arrived over %.1f s%n", plan.waits().secondsToArrive());
        System.out.println("        Each buyer's wait, retries included: " + plan.waits());
        System.out.printf(
                "        Buyers who tried again after a 429 or 503: %,d (%,d requests)%n",
                clicks.buyersWhoRetried(), clicks.retries());
        return checks.endWithAudit(admin);
    }

    /** Its own cold start would otherwise take the cores in the first seconds, and count as the shop's. */
    private static void warmUpGatling() {
        System.out.println("Warming Gatling up, against a dummy server");
        List<Customer> buyers = IntStream.range(0, 3_000)
                .mapToObj(i -> new Customer("dummy-" + i, "none"))
                .toList();
        try (var dummy = new DummyShop()) {
            Simulations.runUnseen(
                    FlashSaleSimulation.class,
                    new Plan(
                            List.of(dummy.client()),
                            "DUMMY",
                            buyers,
                            Duration.ofSeconds(2),
                            new Clicks(),
                            new Waits()));
        }
    }
}
