package dev.hotcart.loadtest.drill.traffic;

import dev.hotcart.infra.process.Parallel;
import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.drill.history.Call;
import dev.hotcart.loadtest.drill.history.History;
import dev.hotcart.loadtest.drill.history.Request;
import dev.hotcart.loadtest.drill.rig.Await;
import dev.hotcart.loadtest.drill.rig.Rig;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Buyers and viewers arrive at a steady rate, however the shop answers, while an admin edits prices and stock. */
public final class Traffic implements AutoCloseable {

    private static final int CUSTOMERS = 300;

    /** Buyers come in groups, so that they share batches and race for the scarce SKU. */
    private static final int GROUP = 4;

    private static final Duration BETWEEN_EDITS = Duration.ofMillis(350);
    private static final int LARGEST_LOT = 1 << 12;

    private final Rig rig;
    private final History history = new History();
    private final Shelf shelf;
    private final List<Admin.Customer> customers;
    private final Sender sender;
    private final Crowd people = new Crowd();
    private final Crowd arrivals = new Crowd();
    private volatile boolean open = true;
    private volatile boolean duringFault;

    /** Makes products and customers of its own, and starts. */
    public Traffic(Rig rig, Admin admin, int buyersPerSecond, SplittableRandom random) {
        this.rig = rig;
        shelf = Shelf.create(admin);
        customers = admin.createCustomers(CUSTOMERS);
        sender = new Sender(rig, admin, customers, history);
        var shopkeeper = new Shopkeeper(shelf, sender, random.split());
        shopkeeper.openShop();
        SplittableRandom visitors = random.split();
        repeat(BETWEEN_EDITS, () -> shopkeeper.edit(duringFault));
        repeat(Duration.ofSeconds(GROUP).dividedBy(buyersPerSecond), () -> arrive(visitors));
    }

    public History history() {
        return history;
    }

    public Shelf shelf() {
        return shelf;
    }

    public void markFault(boolean present) {
        duringFault = present;
    }

    /** Whether this instance takes a direct order and a cart's line right now. */
    public boolean isServedBy(int instance) {
        var line = new Request.FillCart(customerId(instance), shelf.hot().sku(), 1);
        return sender.once(order(instance, shelf.hot(), 1), instance).succeeded()
                && sender.once(line, instance).succeeded();
    }

    public void flood(int instance, int connections) {
        new Flood(rig, instance, sender, history)
                .send(IntStream.range(0, connections)
                        .mapToObj(number -> order(number, shelf.hot(), 1))
                        .toList());
    }

    /** Never asks what is left: it orders ever smaller lots, until each instance refuses a single unit. */
    public void buyWhatIsLeft() {
        Parallel.forEach(shelf.items(), item -> {
            int instance = 0;
            for (int lot = LARGEST_LOT; lot > 1; lot /= 2) {
                buy(item, lot, instance++ % Rig.INSTANCES);
            }
            IntStream.range(0, 2 * Rig.INSTANCES).forEach(turn -> buy(item, 1, turn % Rig.INSTANCES));
        });
    }

    /** The version of the product that this instance shows. */
    public long view(Shelf.Item item, int instance) {
        return sender.once(new Request.View(item.productId()), instance).version();
    }

    private void buy(Shelf.Item item, int quantity, int instance) {
        Call<?> order = sender.untilServed(order(0, item, quantity), instance);
        if (order.succeeded()) {
            sender.untilServed(Buyer.paymentFor(order, shelf), instance);
        }
    }

    private void arrive(SplittableRandom random) {
        for (int i = 0; i < GROUP; i++) {
            people.execute(new Buyer(customerId(random.nextInt(CUSTOMERS)), shelf, sender, random.split())::visit);
        }
        for (Shelf.Item item : shelf.items()) {
            people.execute(() -> view(item, Call.ANY_INSTANCE));
        }
    }

    private Request.Order order(int customer, Shelf.Item item, int quantity) {
        return new Request.Order(customerId(customer), shelf.newKey(), Map.of(item.sku(), quantity), "");
    }

    private String customerId(int number) {
        return customers.get(number % CUSTOMERS).id();
    }

    private void repeat(Duration pause, Runnable step) {
        arrivals.execute(() -> {
            while (open) {
                step.run();
                Await.elapsed(pause);
            }
        });
    }

    /** No one else arrives. Returns once those who are in the shop have had their answers. */
    @Override
    public void close() {
        open = false;
        try (people) {
            arrivals.close();
        }
    }
}
