package dev.hotcart.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.OwnShop;
import dev.hotcart.testkit.TestShop;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

/** Reads the spans as a collector gets them, over OTLP. */
@OwnShop
class TracingTest {

    private static final String TRACE_ID = "4bf92f3577b34da6a3ce929d0e0e4736";

    private final List<String> exported = new CopyOnWriteArrayList<>();

    @Test
    void aTraceFollowsAnOrderThroughItsBatchAndTheOutboxToItsConsumers() throws IOException {
        HttpServer collector = startCollector();
        try {
            TestShop shop = TestShop.with(
                    "hotcart.tracing.enabled=true",
                    "hotcart.tracing.sample=0",
                    "hotcart.tracing.endpoint=http://127.0.0.1:"
                            + collector.getAddress().getPort() + "/v1/traces",
                    "management.opentelemetry.tracing.export.schedule-delay=100ms");
            Client customer = shop.newCustomer();

            // Nothing else is sampled, so every span that arrives is in this trace.
            String id = customer.with("traceparent", "00-" + TRACE_ID + "-00f067aa0ba902b7-01")
                    .order(shop.newItem(100, 1), 1)
                    .expect(201)
                    .id();
            customer.on(1).pay(id).expect(200);

            await().untilAsserted(() -> assertThat(String.join("", exported))
                    .contains("/api/v1/orders", "checkout batch", "consume best-sellers"));
            assertThat(shop.backends().topic("order").events())
                    .filteredOn(event -> event.get("key").asString().equals(id))
                    .hasSize(2)
                    .allMatch(event -> event.get("traceparent").asString().contains(TRACE_ID));
        } finally {
            TestShop.stop();
            collector.stop(0);
        }
    }

    private HttpServer startCollector() throws IOException {
        HttpServer collector = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        collector.createContext("/", exchange -> {
            exported.add(new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.ISO_8859_1));
            exchange.sendResponseHeaders(200, -1);
            exchange.close();
        });
        collector.start();
        return collector;
    }
}
