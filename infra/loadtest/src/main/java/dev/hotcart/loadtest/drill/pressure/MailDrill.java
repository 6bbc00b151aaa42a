package dev.hotcart.loadtest.drill.pressure;

import static java.util.function.Predicate.not;

import dev.hotcart.infra.Detours;
import dev.hotcart.infra.ServerProcess;
import dev.hotcart.loadtest.ScratchStack;
import dev.hotcart.loadtest.Topology;
import dev.hotcart.loadtest.api.Answer;
import dev.hotcart.loadtest.api.ShopClient;
import dev.hotcart.loadtest.drill.rig.Await;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** The mail server is away for a minute while people buy and pay. Checkout must keep its rate, and each receipt arrive once. */
public final class MailDrill {
    public static final String NAME = "mail-down";

    private static final String HEADING =
            "Drill                Usual orders/s  Meanwhile  Kept   Paid  Lost  Repeated  Reset mail  All sent";
    private static final int BUYERS = 20;
    private static final Duration BETWEEN_ORDERS = Duration.ofMillis(400);
    private static final Duration HALF_THE_OUTAGE = Duration.ofSeconds(30);
    private static final Duration SAMPLE = Duration.ofSeconds(10);
    private static final double MIN_KEPT = 0.9;
    private static final int MAILS_PER_PAGE = 1_000;

    private final ScratchStack scratch;
    private final Stage stage;
    private final ServerProcess mailpit;
    private final Set<String> paid = ConcurrentHashMap.newKeySet();

    private MailDrill(ScratchStack scratch) {
        this.scratch = scratch;
        this.stage = new Stage(scratch);
        this.mailpit = scratch.stack().mail().orElseThrow();
    }

    /** Prints a row, and returns whether it passed. */
    public static boolean run(Topology topology) {
        try (var scratch = new ScratchStack(
                "drill-mail",
                2,
                topology,
                Map.of("HOTCART_JAVA_OPTS", "-XX:TieredStopAtLevel=1"),
                true,
                Detours.NONE)) {
            System.out.printf("%nStarting two instances and Mailpit in %s%n", scratch.home());
            scratch.stack().start();
            System.out.println(HEADING);
            return new MailDrill(scratch).run();
        }
    }

    private boolean run() {
        List<ShopClient> buyers =
                IntStream.range(0, BUYERS).mapToObj(this::signUp).toList();
        String sku = stage.newSku();
        Callers callers = new Callers();
        double usual;
        double meanwhile;
        Duration reset;
        long backNanos;
        try (callers) {
            callers.start(BUYERS, BETWEEN_ORDERS, number -> buyAndPay(buyers.get(number), sku));
            Await.elapsed(Duration.ofSeconds(20));
            usual = callers.rateDuring(() -> Await.elapsed(SAMPLE));
            meanwhile = callers.rateDuring(this::outage);
            backNanos = System.nanoTime();
            stage.shop.post("/password-resets", Map.of("email", addressOf(0))).orThrow();
            Await.until("the reset mail is there", () -> !subjects("Reset").isEmpty());
            reset = Duration.ofNanos(System.nanoTime() - backNanos);
            // The first figure is of a colder shop, and alone would flatter the outage.
            usual = Math.max(usual, callers.rateDuring(() -> Await.elapsed(SAMPLE)));
        }
        Await.until(
                "no mail is owed",
                () -> stage.database.hasNo("outbox_call") && subjects("paid").size() >= paid.size());
        Duration allSent = Duration.ofNanos(System.nanoTime() - backNanos);

        List<String> receipts = subjects("paid").stream()
                .map(subject -> subject.replaceAll("\\D", ""))
                .toList();
        long lost = paid.stream().filter(not(Set.copyOf(receipts)::contains)).count();
        int repeated = receipts.size() - Set.copyOf(receipts).size();
        List<String> failures = new ArrayList<>(callers.improper());
        failures.addAll(stage.admin.audit().violations());
        boolean passed = failures.isEmpty()
                && lost == 0
                && repeated == 0
                && callers.refused() == 0
                && meanwhile >= MIN_KEPT * usual;
        System.out.printf(
                Locale.ROOT,
                "%-20s %14.0f  %9.0f  %3.0f%%  %,5d  %4d  %8d  %8.1f s  %6.1f s  %s%n",
                NAME,
                usual,
                meanwhile,
                100 * meanwhile / usual,
                paid.size(),
                lost,
                repeated,
                reset.toMillis() / 1000.0,
                allSent.toMillis() / 1000.0,
                passed ? "ok" : "FAILED");
        failures.forEach(failure -> System.out.println("    " + failure));
        return passed;
    }

    /** First it is stopped, and refuses connections. Then it is frozen, and takes them but says nothing. */
    private void outage() {
        mailpit.stop();
        Await.elapsed(HALF_THE_OUTAGE);
        mailpit.start();
        mailpit.freeze();
        Await.elapsed(HALF_THE_OUTAGE);
        mailpit.thaw();
    }

    private Answer buyAndPay(ShopClient buyer, String sku) {
        Answer order = Stage.order(buyer, List.of(sku));
        if (!order.succeeded()) {
            return order;
        }
        String id = order.body().path("id").asString();
        Answer payment = buyer.post("/demo/orders/" + id + "/pay");
        if (payment.succeeded()) {
            paid.add(id);
        }
        return payment;
    }

    private ShopClient signUp(int number) {
        ShopClient shop = scratch.shops().get(number % 2);
        shop.post("/customers", Map.of("email", addressOf(number), "password", "drill password", "name", "Buyer"))
                .orThrow();
        return shop.as(shop.post("/sessions", Map.of("email", addressOf(number), "password", "drill password"))
                .orThrow()
                .path("token")
                .asString());
    }

    private static String addressOf(int number) {
        return "buyer-" + number + "@example.com";
    }

    /** Mailpit's API is below /api/v1 too. */
    private List<String> subjects(String word) {
        ShopClient api = new ShopClient(URI.create("http://" + mailpit.endpoint()));
        return IntStream.iterate(0, start -> start + MAILS_PER_PAGE)
                .mapToObj(start -> api.get(
                                "/search?query=subject:%s&limit=%d&start=%d".formatted(word, MAILS_PER_PAGE, start))
                        .orThrow()
                        .path("messages"))
                .takeWhile(page -> !page.isEmpty())
                .flatMap(JsonNode::valueStream)
                .map(mail -> mail.path("Subject").asString())
                .toList();
    }
}
