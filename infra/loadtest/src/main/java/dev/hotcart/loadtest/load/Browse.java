package dev.hotcart.loadtest.load;

import dev.hotcart.loadtest.Checks;
import dev.hotcart.loadtest.Positive;
import dev.hotcart.loadtest.Target;
import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.api.Admin.Customer;
import dev.hotcart.loadtest.api.ShopClient;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "browse",
        description = "Read a large catalog while its prices are being edited.",
        showDefaultValues = true)
final class Browse implements Callable<Integer> {

    record Plan(
            List<ShopClient> instances,
            Admin admin,
            BrowseCatalog catalog,
            List<Customer> readers,
            int readsPerSecond,
            Duration duration,
            Staleness staleness) {}

    private static final Duration STALENESS_LIMIT = Duration.ofSeconds(1);

    @Mixin
    Target target = new Target();

    @Option(names = "--products", paramLabel = "N", converter = Positive.class, description = "Products to read.")
    int products = 100_000;

    @Option(names = "--users", paramLabel = "N", converter = Positive.class, description = "Customers who read.")
    int users = 1_000;

    @Option(names = "--rate", paramLabel = "N", converter = Positive.class, description = "Reads per second.")
    int rate = 1_000;

    @Option(
            names = "--duration",
            paramLabel = "SECONDS",
            converter = Positive.class,
            description = "How long they read.")
    int seconds = 60;

    @Override
    public Integer call() {
        List<ShopClient> instances = target.instances();
        Admin admin = Admin.logIn(instances.getFirst());
        List<Customer> readers = admin.createCustomers(users);
        BrowseCatalog catalog = BrowseCatalog.findOrCreate(admin, products);
        List<Admin> admins = instances.stream().map(admin::on).toList();

        var staleness = new Staleness();
        var plan = new Plan(instances, admin, catalog, readers, rate, Duration.ofSeconds(seconds), staleness);
        CacheReads before = CacheReads.ofProducts(admins);
        Checks checks = Simulations.run(BrowseSimulation.class, plan);

        System.out.println("        " + CacheReads.ofProducts(admins).minus(before));
        checks.expect(
                staleness.longest().compareTo(STALENESS_LIMIT) <= 0,
                "Longest stale read: %,d ms (limit %,d ms), in %,d reads of edited products"
                        .formatted(
                                staleness.longest().toMillis(), STALENESS_LIMIT.toMillis(), staleness.readsChecked()));
        return checks.endWithAudit(admin);
    }
}
