package dev.hotcart.loadtest.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.hotcart.loadtest.api.ShopClient;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.concurrent.atomic.AtomicInteger;

/** Returns a flash sale from this process, so that Gatling can warm up without warming the shop. */
final class DummyShop implements AutoCloseable {

    private final AtomicInteger orders = new AtomicInteger();
    private final HttpServer server;

    DummyShop() {
        try {
            server = HttpServer.create(
                    new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 4_096, "/", this::answer);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.start();
    }

    ShopClient client() {
        return new ShopClient(
                URI.create("http://127.0.0.1:" + server.getAddress().getPort()));
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            exchange.getRequestBody().readAllBytes();
            boolean isOrder = exchange.getRequestURI().getPath().endsWith("/orders");
            int status = !isOrder ? 200 : orders.incrementAndGet() % 3 == 0 ? 201 : 409;
            byte[] body = "{\"id\":\"1\",\"code\":\"sold-out\"}".getBytes(UTF_8);
            exchange.getResponseHeaders().set("Connection", "close");
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
