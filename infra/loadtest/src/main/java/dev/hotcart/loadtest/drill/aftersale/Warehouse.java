package dev.hotcart.loadtest.drill.aftersale;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.hotcart.loadtest.api.Admin;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.http.HttpHeaders;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A webhook's receiver on loopback. It keeps each event that is rightly signed once, however often it comes. */
final class Warehouse implements AutoCloseable {
    private final Map<String, JsonNode> events = new ConcurrentHashMap<>();
    private final HttpServer server;
    private final Webhook signatures;

    Warehouse(Admin admin, List<String> types) {
        try {
            server = HttpServer.create(
                    new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0, "/", this::receive);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        signatures = new Webhook(admin.client()
                .post(
                        "/admin/webhooks",
                        Map.of("url", "http://127.0.0.1:" + server.getAddress().getPort() + "/", "types", types))
                .orThrow()
                .path("secret")
                .asString());
        server.start();
    }

    /** One for each event of this type. */
    List<String> orderIdsOf(String type) {
        return events.values().stream()
                .filter(event -> event.path("type").asString().equals(type))
                .map(event -> event.at("/data/orderId").asString())
                .sorted()
                .toList();
    }

    private void receive(HttpExchange exchange) throws IOException {
        try (exchange) {
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            try {
                signatures.verify(body, HttpHeaders.of(exchange.getRequestHeaders(), (_, _) -> true));
                JsonNode event = JsonMapper.shared().readTree(body);
                events.put(event.path("id").asString(), event);
                exchange.sendResponseHeaders(204, -1);
            } catch (WebhookVerificationException _) {
                exchange.sendResponseHeaders(401, -1);
            }
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
