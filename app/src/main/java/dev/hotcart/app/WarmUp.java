package dev.hotcart.app;

import dev.hotcart.customer.Customers;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/**
 * Rehearses a buyer's requests before the instance opens its port. Their first run loads thousands of classes, and on busy
 * cores a buyer behind that would wait past any deadline. Each only reads or is refused, so nothing is stored.
 */
@Component
class WarmUp {
    private static final Duration MAX_WAIT = Duration.ofSeconds(10);

    /** For a random SKU, which checkout takes as far as MySQL and then refuses as unknown. */
    private static final String ORDER = "{\"lines\":[{\"sku\":\"%s\",\"quantity\":1}]}".formatted(UUID.randomUUID());

    private final ShopPort port;
    private final Customers customers;
    private final Duration orderingTime;
    private final boolean thenExit;

    /** @param thenExit for the training run that makes the JVM's AOT cache */
    WarmUp(
            ShopPort port,
            Customers customers,
            @Value("${hotcart.warm-up.time:1s}") Duration orderingTime,
            @Value("${hotcart.warm-up.then-exit:false}") boolean thenExit) {
        this.port = port;
        this.customers = customers;
        this.orderingTime = orderingTime;
        this.thenExit = thenExit;
    }

    @EventListener
    void warmUpAndOpen(ApplicationReadyEvent ready) {
        try {
            customers.asStandIn(this::rehearse);
        } catch (RuntimeException e) {
            LoggerFactory.getLogger(WarmUp.class).info("The warm-up ended early: {}", e.toString());
        }
        if (thenExit) {
            System.exit(SpringApplication.exit(ready.getApplicationContext()));
        }
        port.open();
    }

    private void rehearse(String token) {
        try (HttpClient http = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .proxy(HttpClient.Builder.NO_PROXY)
                .build()) {
            HttpRequest order = post("/orders", token, ORDER);
            List.of(
                            get("/products?limit=1", token),
                            get("/stock?sku=none", token),
                            get("/cart", token),
                            get("/orders", token),
                            get("/orders/1", token),
                            post("/sessions", token, "{}"),
                            post("/orders/1/cancel", token, ""),
                            order)
                    .forEach(request -> send(http, request));
            long endNanos = System.nanoTime() + orderingTime.toNanos();
            while (System.nanoTime() - endNanos < 0) {
                send(http, order);
            }
        }
    }

    private static void send(HttpClient http, HttpRequest request) {
        int status = http.sendAsync(request, HttpResponse.BodyHandlers.discarding())
                .join()
                .statusCode();
        if (status >= 500) {
            throw new IllegalStateException(request.uri().getPath() + " answered " + status);
        }
    }

    private HttpRequest get(String path, String token) {
        return request(path, token).build();
    }

    private HttpRequest post(String path, String token, String body) {
        return request(path, token)
                .header("Content-Type", "application/json")
                .header("Idempotency-Key", "warm-up")
                .POST(HttpRequest.BodyPublishers.ofString(body))
                .build();
    }

    private HttpRequest.Builder request(String path, String token) {
        URI uri = port.meanwhile().resolve("/api/v1" + path);
        return HttpRequest.newBuilder(uri)
                .header("Authorization", "Bearer " + token)
                .timeout(MAX_WAIT);
    }
}
