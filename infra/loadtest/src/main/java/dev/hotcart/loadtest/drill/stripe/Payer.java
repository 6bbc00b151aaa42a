package dev.hotcart.loadtest.drill.stripe;

import dev.hotcart.fakestripe.Ledger;
import dev.hotcart.loadtest.Concurrently;
import dev.hotcart.loadtest.LoadTestException;
import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.api.Answer;
import dev.hotcart.loadtest.api.NoAnswer;
import dev.hotcart.loadtest.api.ShopClient;
import dev.hotcart.loadtest.drill.rig.Await;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** One buyer's order, and what the shop's staff then do about it. The seed chooses. */
record Payer(
        List<ShopClient> shops, String token, Admin admin, Ledger ledger, SplittableRandom random, Journal journal) {

    /** What all buyers saw. */
    record Journal(Set<String> paidEarly, Set<String> complaints, AtomicLong slowestMillis) {
        Journal() {
            this(ConcurrentHashMap.newKeySet(), ConcurrentHashMap.newKeySet(), new AtomicLong());
        }
    }

    /** A payment with this long to go must keep its order, webhook or not. */
    private static final Duration EARLY = Duration.ofSeconds(15);

    private static final int MAX_TRIES = 20;

    void buy(String sku) {
        String key = UUID.randomUUID().toString();
        Map<String, Object> body = Map.of("lines", List.of(Map.of("sku", sku, "quantity", random.nextInt(1, 4))));
        JsonNode order =
                call(token, shop -> shop.withKey(key).post("/orders", body)).orThrow();
        String id = order.path("id").asString();
        Instant deadline = Instant.parse(order.path("expiresAt").asString());
        openPage(id).ifPresent(page -> {
            switch (random.nextInt(10)) {
                case 0 -> {}
                case 1 -> {
                    call(token, shop -> shop.post("/orders/" + id + "/cancel"));
                    ledger.pay(page);
                }
                case 2 -> {
                    Await.elapsed(Duration.between(Instant.now(), deadline.plusMillis(random.nextInt(-1_000, 2_500))));
                    ledger.pay(page);
                }
                default -> payNow(id, page, deadline);
            }
        });
    }

    /** With a double click, once on each instance. */
    private Optional<String> openPage(String id) {
        int first = random.nextInt(2);
        List<String> pages = Concurrently.map(
                        2,
                        List.of(first, first + 1),
                        start -> call(token, start, shop -> shop.post("/orders/" + id + "/payment")))
                .stream()
                .filter(Answer::succeeded)
                .map(answer -> answer.body().path("url").asString())
                .distinct()
                .toList();
        if (pages.size() > 1) {
            journal.complaints().add("Order " + id + " got two pages to pay on");
        }
        return pages.stream().findFirst();
    }

    private void payNow(String id, String page, Instant deadline) {
        if (ledger.pay(page) && Instant.now().plus(EARLY).isBefore(deadline)) {
            journal.paidEarly().add(id);
        }
        if (random.nextBoolean()) {
            call(token, shop -> shop.get("/orders/" + id));
        }
        Await.elapsed(Duration.ofSeconds(random.nextInt(1, 8)));
        String key = UUID.randomUUID().toString();
        String path = "/admin/orders/" + id;
        switch (random.nextInt(6)) {
            case 0 -> call(admin.token(), shop -> shop.post(path + "/refund", Map.of("restock", true)));
            case 1 ->
                List.of("a", "b")
                        .forEach(part -> call(
                                admin.token(),
                                shop -> shop.withKey(key + part).post(path + "/refunds", Map.of("amount", 300))));
            case 2 -> {
                if (ledger.kept(id) > 0 && Instant.now().plusSeconds(2).isBefore(deadline)) {
                    ledger.refundInDashboard(id, 250);
                }
            }
            default -> {}
        }
    }

    private Answer call(String as, Function<ShopClient, Answer> request) {
        return call(as, random.nextInt(2), request);
    }

    /** Tries the instances in turn until one gives a real answer. */
    private Answer call(String as, int firstShop, Function<ShopClient, Answer> request) {
        Optional<Answer> last = Optional.empty();
        for (int tries = 0;
                tries < MAX_TRIES
                        && last.filter(answer -> answer.status() != 503).isEmpty();
                tries++) {
            Await.elapsed(Duration.ofSeconds(Math.min(tries, 1)));
            long start = System.nanoTime();
            try {
                last = Optional.of(request.apply(
                        shops.get((firstShop + tries) % shops.size()).as(as)));
            } catch (NoAnswer _) {
                continue;
            }
            journal.slowestMillis().accumulateAndGet((System.nanoTime() - start) / 1_000_000, Math::max);
            last.filter(answer -> !answer.succeeded()
                            && answer.status() != 409
                            && answer.headers().firstValue("Retry-After").isEmpty())
                    .ifPresent(answer -> journal.complaints().add(answer.toString()));
        }
        return last.orElseThrow(() -> new LoadTestException("No instance answers."));
    }
}
