package dev.hotcart.loadtest.drill.traffic;

import dev.hotcart.loadtest.drill.history.Call;
import dev.hotcart.loadtest.drill.history.Request;
import dev.hotcart.loadtest.drill.rig.Await;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import tools.jackson.databind.JsonNode;

/** One visit: an order, direct or from the cart, and whatever becomes of it. */
record Buyer(String customerId, Shelf shelf, Sender sender, RandomGenerator random) {

    void visit() {
        purchase().map(this::submit).filter(Call::succeeded).ifPresent(this::followUp);
    }

    private Optional<Request.Purchase> purchase() {
        String hot = shelf.hot().sku();
        String scarce = shelf.scarce().sku();
        int quantity = random.nextInt(1, 4);
        if (chance(20)) {
            Call<?> filled = sender.once(new Request.FillCart(customerId, hot, quantity));
            return filled.succeeded()
                    ? Optional.of(new Request.CheckOut(customerId, shelf.newKey()))
                    : Optional.empty();
        }
        Map<String, Integer> quantities = switch (random.nextInt(6)) {
            case 0 -> Map.of(scarce, quantity);
            case 1 -> Map.of(hot, quantity, scarce, 1);
            case 2 -> Map.of(hot, quantity, shelf.quiet().sku(), 1);
            default -> Map.of(hot, quantity);
        };
        return Optional.of(new Request.Order(customerId, shelf.newKey(), quantities, chance(25) ? shelf.prefix() : ""));
    }

    private Call<?> submit(Request.Purchase purchase) {
        Call<?> answer = chance(10) ? race(purchase, purchase) : persist(purchase);
        return answer.succeeded() && chance(10) ? persist(purchase) : answer;
    }

    private void followUp(Call<?> order) {
        var cancel = new Request.Cancel(customerId, order.text("id"));
        Request.Pay pay = paymentFor(order, shelf);
        switch (random.nextInt(10)) {
            case 0, 1 -> persist(cancel);
            case 2 -> race(pay, cancel);
            case 3 -> race(pay, chance(50) ? pay : paymentFor(order, shelf));
            case 4 -> {
                Instant aroundTheDeadline =
                        Instant.parse(order.text("expiresAt")).plusMillis(random.nextInt(-100, 200));
                Await.elapsed(Duration.between(Instant.now(), aroundTheDeadline));
                persist(pay);
            }
            case 5, 6 -> {
                // Abandoned.
            }
            default -> {
                persist(pay);
                sometimesReturnAUnit(order);
            }
        }
    }

    /** Only one of several, so the order stays paid. */
    private void sometimesReturnAUnit(Call<?> order) {
        JsonNode line = order.body().at("/lines/0");
        if (line.path("quantity").asInt() > 1 && chance(40)) {
            var refund = new Request.Refund(
                    shelf.newKey(), order.text("id"), line.path("sku").asString());
            var _ = chance(30) ? race(refund, refund) : persist(refund);
        }
    }

    static Request.Pay paymentFor(Call<?> order, Shelf shelf) {
        return new Request.Pay(
                shelf.newKey(), order.text("id"), order.body().path("total").asLong());
    }

    /** Sends both at once, which the balancer mostly gives to different instances, and returns for the first. */
    private Call<?> race(Request first, Request second) {
        try (var twin = new Crowd()) {
            twin.execute(() -> persist(second));
            return persist(first);
        }
    }

    private Call<?> persist(Request request) {
        return sender.untilServed(request);
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }
}
