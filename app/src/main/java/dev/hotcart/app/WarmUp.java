package dev.hotcart.app;

import dev.hotcart.order.DeferredOrders;
import dev.hotcart.order.OrderTerms;
import dev.hotcart.order.Orders;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/**
 * Rehearses requests before the instance opens its port, while its background work starts too. Both load thousands of
 * classes, and on busy cores a buyer behind them would wait past any deadline. It only reads, and gives up on an outage.
 */
@Component
class WarmUp {
    private static final int ROUNDS = 20;
    private static final Duration MAX_TIME = Duration.ofSeconds(15);
    private static final String NO_SKU = "warm-up";

    private final ShopPort port;
    private final Orders orders;
    private final DeferredOrders checkout;
    private final Clock clock;

    WarmUp(ShopPort port, Orders orders, DeferredOrders checkout, Clock clock) {
        this.port = port;
        this.orders = orders;
        this.checkout = checkout;
        this.clock = clock;
    }

    @EventListener(ApplicationReadyEvent.class)
    void warmUpAndOpen() throws InterruptedException {
        try {
            rehearse(port.meanwhile());
        } catch (IOException | RuntimeException e) {
            LoggerFactory.getLogger(WarmUp.class).info("The warm-up ended early: {}", e.toString());
        }
        port.open();
    }

    private void rehearse(URI root) throws IOException, InterruptedException {
        long endNanos = System.nanoTime() + MAX_TIME.toNanos();
        try (HttpClient http = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .proxy(HttpClient.Builder.NO_PROXY)
                .build()) {
            for (int round = 0; round < ROUNDS && System.nanoTime() - endNanos < 0; round++) {
                for (HttpRequest request : requestsTo(root)) {
                    http.send(request, HttpResponse.BodyHandlers.discarding());
                }
                orders.find(0);
                checkout.rehearse(
                        List.of(new DeferredOrders.Request(0, 0, Map.of(NO_SKU, 1), OrderTerms.NONE)), clock.instant());
            }
        }
    }

    /** A page, a query in MySQL, a body that is refused and a token that is. */
    private static List<HttpRequest> requestsTo(URI root) {
        return List.of(
                request(root, "/products?limit=1").build(),
                request(root, "/stock?sku=" + NO_SKU).build(),
                request(root, "/sessions")
                        .POST(HttpRequest.BodyPublishers.ofString("{}"))
                        .build(),
                request(root, "/orders").header("Authorization", "Bearer none").build());
    }

    private static HttpRequest.Builder request(URI root, String path) {
        return HttpRequest.newBuilder(root.resolve("/api/v1" + path))
                .header("Content-Type", "application/json")
                .timeout(MAX_TIME);
    }
}
