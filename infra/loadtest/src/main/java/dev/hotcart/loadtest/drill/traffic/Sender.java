package dev.hotcart.loadtest.drill.traffic;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookSigningException;
import dev.hotcart.infra.server.Nginx;
import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.api.Answer;
import dev.hotcart.loadtest.api.NoAnswer;
import dev.hotcart.loadtest.api.ShopClient;
import dev.hotcart.loadtest.drill.history.Call;
import dev.hotcart.loadtest.drill.history.History;
import dev.hotcart.loadtest.drill.history.Request;
import dev.hotcart.loadtest.drill.rig.Await;
import dev.hotcart.loadtest.drill.rig.Rig;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** Sends requests through the balancer or straight to an instance, and records every attempt. */
final class Sender {

    /** Longer than any answer may take, so that a late one is seen as such. */
    static final Duration TIMEOUT = Duration.ofSeconds(8);

    private static final int MAX_ATTEMPTS = 90;

    /** The balancer's way to say that no instance answered. */
    private static final int BAD_GATEWAY = 502;

    private static final Duration RETRY_AFTER = Duration.ofSeconds(1);

    private final List<ShopClient> shops;
    private final ShopClient balancer;
    private final ShopClient admin;
    private final Map<String, String> tokens;
    private final History history;
    private final Webhook provider = new Webhook(Rig.WEBHOOK_SECRET);

    Sender(Rig rig, Admin admin, List<Admin.Customer> customers, History history) {
        this.shops = rig.shops().stream().map(shop -> shop.withTimeout(TIMEOUT)).toList();
        this.balancer = rig.balancer().withTimeout(TIMEOUT);
        this.admin = admin.client();
        this.tokens = customers.stream().collect(toMap(Admin.Customer::id, Admin.Customer::token));
        this.history = history;
    }

    <R extends Request> Call<R> once(R request) {
        return once(request, Call.ANY_INSTANCE);
    }

    <R extends Request> Call<R> once(R request, int instance) {
        Instant sentAt = Instant.now();
        try {
            Answer answer = send(request, instance == Call.ANY_INSTANCE ? balancer : shops.get(instance));
            List<Integer> tried = answer.headers()
                    .firstValue(Nginx.TRIED_HEADER)
                    .map(addresses -> Stream.of(addresses.split(", "))
                            .map(this::instanceAt)
                            .toList())
                    .orElse(List.of(instance));
            boolean retryAfter = answer.headers().firstValue("Retry-After").isPresent();
            return history.add(
                    answer.status() == BAD_GATEWAY
                            ? Call.unanswered(request, tried.getLast(), sentAt)
                            : new Call<>(
                                    request,
                                    tried.getFirst(),
                                    tried.getLast(),
                                    sentAt,
                                    Instant.now(),
                                    answer.status(),
                                    retryAfter,
                                    answer.body()));
        } catch (NoAnswer _) {
            return history.add(Call.unanswered(request, instance, sentAt));
        }
    }

    <R extends Request> Call<R> untilServed(R request) {
        return untilServed(request, Call.ANY_INSTANCE);
    }

    /** Tries again until the shop says yes or no. */
    <R extends Request> Call<R> untilServed(R request, int instance) {
        Call<R> call = once(request, instance);
        for (int attempt = 1; !call.wasServed() && attempt < MAX_ATTEMPTS; attempt++) {
            Await.elapsed(RETRY_AFTER);
            call = once(request, instance);
        }
        return call;
    }

    private int instanceAt(String address) {
        return IntStream.range(0, shops.size())
                .filter(index -> address.equals(shops.get(index).url().getAuthority()))
                .findAny()
                .orElse(Call.ANY_INSTANCE);
    }

    String tokenOf(String customerId) {
        return requireNonNull(tokens.get(customerId));
    }

    static Map<String, Object> bodyOf(Request.Order order) {
        var lines = order.quantities().entrySet().stream()
                .map(line -> Map.of("sku", line.getKey(), "quantity", line.getValue()))
                .toList();
        return order.coupon().isEmpty() ? Map.of("lines", lines) : Map.of("lines", lines, "coupon", order.coupon());
    }

    private Answer send(Request request, ShopClient shop) {
        return switch (request) {
            case Request.Order order ->
                shop.as(tokenOf(order.customerId())).withKey(order.key()).post("/orders", bodyOf(order));
            case Request.CheckOut(String customerId, String key) ->
                shop.as(tokenOf(customerId)).withKey(key).post("/cart/checkout", Map.of());
            case Request.FillCart(String customerId, String sku, int quantity) ->
                shop.as(tokenOf(customerId)).put("/cart/lines", Map.of("sku", sku, "quantity", quantity));
            case Request.Cancel(String customerId, String orderId) ->
                shop.as(tokenOf(customerId)).post("/orders/" + orderId + "/cancel");
            case Request.Pay payment -> notifyOf(payment, shop);
            case Request.Refund(String key, String orderId, String sku) ->
                asAdmin(shop)
                        .withKey(key)
                        .post(
                                "/admin/orders/" + orderId + "/refunds",
                                Map.of("lines", List.of(Map.of("sku", sku, "quantity", 1)), "restock", true));
            case Request.View(String productId) -> shop.get("/products/" + productId);
            case Request.Reprice edit ->
                asAdmin(shop).put("/admin/prices", Map.of("sku", edit.sku(), "price", edit.price()));
            case Request.Restock(String key, String sku, long delta) ->
                asAdmin(shop)
                        .withKey(key)
                        .post("/admin/stock/adjustments", Map.of("sku", sku, "delta", delta, "reason", "Drill"));
        };
    }

    private ShopClient asAdmin(ShopClient shop) {
        return new ShopClient(shop.url(), admin.headers(), TIMEOUT);
    }

    private Answer notifyOf(Request.Pay payment, ShopClient shop) {
        var data = Map.of(
                "paymentId", payment.paymentId(),
                "orderId", payment.orderId(),
                "amount", payment.amount(),
                "currency", "USD");
        var notice = Map.of("type", "payment.succeeded", "data", data);
        long now = Instant.now().getEpochSecond();
        try {
            String signature =
                    provider.sign(payment.paymentId(), now, JsonMapper.shared().writeValueAsString(notice));
            return shop.withHeader("webhook-id", payment.paymentId())
                    .withHeader("webhook-timestamp", Long.toString(now))
                    .withHeader("webhook-signature", signature)
                    .post("/webhooks/payments", notice);
        } catch (WebhookSigningException e) {
            throw new IllegalStateException(e);
        }
    }
}
