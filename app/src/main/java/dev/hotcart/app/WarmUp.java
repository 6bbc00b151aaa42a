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
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;
import org.springframework.web.util.UriComponentsBuilder;

/**
 * Rehearses requests before the instance reports ready. Its first ones load thousands of classes, and on busy cores a
 * buyer behind them would wait past any deadline. It only reads, and gives up on an outage.
 */
@Component
class WarmUp implements ApplicationRunner {
    private static final int ROUNDS = 20;
    private static final Duration MAX_TIME = Duration.ofSeconds(15);
    private static final String NO_SKU = "warm-up";

    private final Orders orders;
    private final DeferredOrders checkout;
    private final Environment settings;
    private final Clock clock;

    WarmUp(Orders orders, DeferredOrders checkout, Environment settings, Clock clock) {
        this.orders = orders;
        this.checkout = checkout;
        this.settings = settings;
        this.clock = clock;
    }

    @Override
    public void run(ApplicationArguments arguments) throws InterruptedException {
        long endNanos = System.nanoTime() + MAX_TIME.toNanos();
        try (HttpClient http = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .proxy(HttpClient.Builder.NO_PROXY)
                .build()) {
            for (int round = 0; round < ROUNDS && System.nanoTime() - endNanos < 0; round++) {
                for (HttpRequest request : requests()) {
                    http.send(request, HttpResponse.BodyHandlers.discarding());
                }
                orders.find(0);
                checkout.rehearse(
                        List.of(new DeferredOrders.Request(0, 0, Map.of(NO_SKU, 1), OrderTerms.NONE)), clock.instant());
            }
        } catch (IOException | RuntimeException e) {
            LoggerFactory.getLogger(WarmUp.class).info("The warm-up ended early: {}", e.toString());
        }
    }

    /** A page, a query in MySQL, a body that is refused and a token that is. */
    private List<HttpRequest> requests() {
        return List.of(
                request("/products?limit=1").build(),
                request("/stock?sku=" + NO_SKU).build(),
                request("/sessions")
                        .POST(HttpRequest.BodyPublishers.ofString("{}"))
                        .build(),
                request("/orders").header("Authorization", "Bearer none").build());
    }

    private HttpRequest.Builder request(String path) {
        URI own = UriComponentsBuilder.fromUriString("/api/v1" + path)
                .scheme("http")
                .host(settings.getProperty("server.address", "127.0.0.1"))
                .port(settings.getProperty("local.server.port"))
                .build()
                .toUri();
        return HttpRequest.newBuilder(own)
                .header("Content-Type", "application/json")
                .timeout(MAX_TIME);
    }
}
