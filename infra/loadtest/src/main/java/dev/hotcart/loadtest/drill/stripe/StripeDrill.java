package dev.hotcart.loadtest.drill.stripe;

import static java.util.Objects.requireNonNull;

import dev.hotcart.fakestripe.FakeStripe;
import dev.hotcart.fakestripe.Ledger;
import dev.hotcart.fakestripe.Mishap;
import dev.hotcart.fakestripe.Session;
import dev.hotcart.fakestripe.Webhooks;
import dev.hotcart.loadtest.Topology;
import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.drill.rig.Await;
import dev.hotcart.loadtest.drill.rig.Rig;
import dev.hotcart.loadtest.drill.traffic.Crowd;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** Buyers pay while Stripe misbehaves and an instance is killed. By Stripe's own ledger, each must have paid what their order kept. */
public final class StripeDrill {
    /** Each drill's name, with its shop's currency. */
    public static final Map<String, String> CURRENCIES = Map.of("stripe", "USD", "stripe-jpy", "JPY");

    private record StoredOrder(String id, String status, long kept, long lateMillis) {}

    private static final String HEADING =
            "Drill                Seed  Orders  Charged  Refunds  Mishaps  Wrong sums  Slowest answer";
    private static final Duration PAY_WITHIN = Duration.ofSeconds(25);
    private static final int BUYERS = 100;
    private static final Duration BETWEEN_BUYERS = Duration.ofMillis(400);
    private static final long QUICKLY_MILLIS = 5_000;
    private static final long CLOSED_WITHIN_MILLIS = 15_000;

    private final Rig rig;
    private final FakeStripe stripe;
    private final Admin admin;
    private final Payer.Journal journal = new Payer.Journal();

    private StripeDrill(Rig rig, FakeStripe stripe) {
        this.rig = rig;
        this.stripe = stripe;
        this.admin = Admin.logIn(rig.shops().getFirst());
    }

    /** Prints a row, and returns whether it passed. */
    public static boolean run(String name, long seed, Topology topology) {
        try (var stripe = new FakeStripe(Clock.systemUTC());
                var rig = new Rig(
                        "drill-" + name,
                        topology,
                        PAY_WITHIN,
                        Map.of(
                                "HOTCART_STRIPE_SECRET_KEY",
                                FakeStripe.SECRET_KEY,
                                "HOTCART_STRIPE_WEBHOOK_SECRET",
                                Webhooks.SECRET,
                                "HOTCART_STRIPE_RESEND_AFTER",
                                "2s",
                                "HOTCART_STRIPE_API_BASE",
                                stripe.url(),
                                "HOTCART_SHOP_CURRENCY",
                                requireNonNull(CURRENCIES.get(name))))) {
            rig.start();
            System.out.println(HEADING);
            return new StripeDrill(rig, stripe).run(name, seed);
        }
    }

    private boolean run(String name, long seed) {
        Mischief mischief = new Mischief(seed);
        trade(mischief, new SplittableRandom(seed));
        stripe.misbehave(_ -> Mishap.NONE);
        Await.until(
                "all orders and calls have ended",
                () -> stripe.webhooks().isQuiet()
                        && Stream.of(
                                        "orders WHERE status = 'PENDING_PAYMENT'",
                                        "outbox_call",
                                        "refund WHERE status = 'DUE'")
                                .allMatch(rig.database()::hasNo));

        Ledger ledger = stripe.ledger();
        List<StoredOrder> orders = orders();
        List<String> wrongSums = orders.stream()
                .filter(order -> order.kept() != ledger.kept(order.id()))
                .map(order ->
                        "Order %s kept %d, but Stripe %d".formatted(order.id(), order.kept(), ledger.kept(order.id())))
                .toList();
        List<String> failures =
                Stream.concat(wrongSums.stream(), otherFailures(orders, name)).toList();
        System.out.printf(
                Locale.ROOT,
                "%-20s %4d  %6d  %7d  %7d  %7d  %10d  %12.1f s  %s%n",
                name,
                seed,
                orders.size(),
                ledger.sessions().stream().filter(Session::paid).count(),
                ledger.refunds().size(),
                mischief.mishaps(),
                wrongSums.size(),
                journal.slowestMillis().get() / 1000.0,
                failures.isEmpty() ? "ok" : "FAILED");
        failures.forEach(failure -> System.out.println("    " + failure));
        return failures.isEmpty();
    }

    private void trade(Mischief mischief, SplittableRandom random) {
        admin.createProduct("Drill item", "DRILL", 1_234);
        admin.addStock("DRILL", 3 * BUYERS);
        AtomicInteger deliveries = new AtomicInteger();
        stripe.webhooks()
                .sendTo(
                        () -> rig.shops()
                                .get(deliveries.incrementAndGet() % Rig.INSTANCES)
                                .url()
                                .toString(),
                        mischief::deliveriesOf);
        stripe.misbehave(_ -> mischief.next());
        List<Admin.Customer> customers = admin.createCustomers(BUYERS);
        try (Crowd crowd = new Crowd()) {
            for (int number = 0; number < BUYERS; number++) {
                Payer payer = new Payer(
                        rig.shops(), customers.get(number).token(), admin, stripe.ledger(), random.split(), journal);
                crowd.execute(() -> payer.buy("DRILL"));
                if (number == BUYERS / 2) {
                    rig.instance(1).kill();
                    crowd.execute(rig.instance(1)::start);
                }
                Await.elapsed(BETWEEN_BUYERS);
            }
        }
    }

    private Stream<String> otherFailures(List<StoredOrder> orders, String name) {
        List<String> failures = new ArrayList<>(journal.complaints());
        failures.addAll(admin.audit().violations());
        stripe.ledger().ordersOpenedTwice().forEach(id -> failures.add("Order " + id + " had two open sessions"));
        stripe.ledger().sessions().stream()
                .filter(session -> session.isOpen() || !session.currency().equalsIgnoreCase(CURRENCIES.get(name)))
                .forEach(session -> failures.add("Still open, or in another currency: " + session));
        for (StoredOrder order : orders) {
            if (order.status().equals("CLOSED") && journal.paidEarly().contains(order.id())) {
                failures.add("Order " + order.id() + " was paid in good time, and closed");
            }
            if (order.status().equals("CLOSED") && order.lateMillis() > CLOSED_WITHIN_MILLIS) {
                failures.add("P5: order " + order.id() + " closed " + order.lateMillis() + " ms late");
            }
        }
        if (journal.slowestMillis().get() > QUICKLY_MILLIS) {
            failures.add("P9: an answer took over 5 s");
        }
        if (stripe.callsTooFast() > 0) {
            failures.add(stripe.callsTooFast() + " calls passed Stripe's rate limit");
        }
        rig.logs().stream()
                .flatMap(String::lines)
                .filter(line -> Stream.of(" ERROR ", FakeStripe.SECRET_KEY, Webhooks.SECRET)
                        .anyMatch(line::contains))
                .limit(3)
                .forEach(failures::add);
        return failures.stream();
    }

    private List<StoredOrder> orders() {
        return rig.database()
                .query("""
                SELECT id, status, IF(status = 'PAID', orders.total - refunded_amount, 0), TIMESTAMPDIFF(MICROSECOND, expires_at, ended_at) DIV 1000
                FROM orders JOIN order_line ON order_id = id WHERE sku = 'DRILL'""", row -> new StoredOrder(row.getString(1), row.getString(2), row.getLong(3), row.getLong(4)));
    }
}
