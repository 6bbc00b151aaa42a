package dev.hotcart.loadtest.load;

import dev.hotcart.loadtest.Checks;
import dev.hotcart.loadtest.LoadTestException;
import dev.hotcart.loadtest.Positive;
import dev.hotcart.loadtest.Target;
import dev.hotcart.loadtest.UnitsSold;
import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.api.Admin.Customer;
import dev.hotcart.loadtest.api.ShopClient;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "checkout",
        description = "Let shoppers arrive at a steady rate to browse, fill a cart, order and pay.",
        showDefaultValues = true)
final class Checkout implements Callable<Integer> {

    record Plan(List<ShopClient> instances, List<Shopper> shoppers, Duration duration) {}

    record Shopper(String token, List<Line> basket) {}

    record Line(Product product, int quantity) {}

    record Product(String id, String sku) {}

    private static final int PRODUCTS = 50;
    private static final int MAX_LINES = 3;
    private static final int MAX_QUANTITY = 3;

    @Mixin
    Target target = new Target();

    @Option(names = "--rate", paramLabel = "N", converter = Positive.class, description = "New shoppers per second.")
    int rate = 50;

    @Option(
            names = "--duration",
            paramLabel = "SECONDS",
            converter = Positive.class,
            description = "How long they keep arriving.")
    int seconds = 30;

    @Override
    public Integer call() {
        if ((long) rate * seconds > Positive.MAX) {
            throw new LoadTestException(
                    "--rate times --duration must be at most %,d shoppers.".formatted(Positive.MAX));
        }
        List<ShopClient> instances = target.instances();
        Admin admin = Admin.logIn(instances.getFirst());
        List<Customer> customers = admin.createCustomers(rate * seconds);
        List<Product> products = stockProducts(admin, (long) customers.size() * MAX_QUANTITY);
        List<Shopper> shoppers = customers.stream()
                .map(customer -> new Shopper(customer.token(), randomBasket(products)))
                .toList();
        Map<String, Long> wanted = shoppers.stream()
                .flatMap(shopper -> shopper.basket().stream())
                .collect(Collectors.groupingBy(line -> line.product().sku(), Collectors.summingLong(Line::quantity)));

        UnitsSold sold = UnitsSold.fromNow(admin, wanted);
        Checks checks =
                Simulations.run(CheckoutSimulation.class, new Plan(instances, shoppers, Duration.ofSeconds(seconds)));
        sold.check(checks);
        return checks.endWithAudit(admin);
    }

    private static List<Product> stockProducts(Admin admin, long unitsEach) {
        return IntStream.rangeClosed(1, PRODUCTS)
                .mapToObj(number -> {
                    String sku = Simulations.freshSku("CHECKOUT");
                    String id = admin.createProduct("Notebook " + number, sku, 100L * number);
                    admin.addStock(sku, unitsEach);
                    return new Product(id, sku);
                })
                .toList();
    }

    private static List<Line> randomBasket(List<Product> products) {
        var random = ThreadLocalRandom.current();
        return random.ints(0, products.size())
                .distinct()
                .limit(1 + random.nextInt(MAX_LINES))
                .mapToObj(index -> new Line(products.get(index), 1 + random.nextInt(MAX_QUANTITY)))
                .toList();
    }
}
