package dev.hotcart.shopper.inbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Json;
import java.io.UncheckedIOException;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** A client of {@code GET /me/events}. */
final class EventStream implements AutoCloseable {

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final List<String> lines = new CopyOnWriteArrayList<>();
    private final HttpResponse<Stream<String>> response;
    private final Thread reader;

    EventStream(Client client) {
        response = HTTP.sendAsync(client.request("/api/v1/me/events").build(), HttpResponse.BodyHandlers.ofLines())
                .join();
        assertThat(response.statusCode()).isEqualTo(200);
        assertThat(response.headers().firstValue("Content-Type")).contains("text/event-stream");
        reader = Thread.startVirtualThread(() -> {
            try {
                response.body().forEach(lines::add);
            } catch (UncheckedIOException | IllegalStateException _) {
                // The test has hung up.
            }
        });
    }

    /** The values of one field, in all events so far. */
    List<String> all(String field) {
        return lines.stream()
                .filter(line -> line.startsWith(field + ":"))
                .map(line -> line.substring(field.length() + 1).strip())
                .toList();
    }

    List<String> orderIds() {
        return all("data").stream()
                .map(data -> Json.parse(data).path("orderId").asString(""))
                .toList();
    }

    void expect(String... types) {
        await().untilAsserted(() -> assertThat(all("event")).containsExactly(types));
    }

    int heartbeats() {
        return all("").size();
    }

    boolean hasEnded() {
        return !reader.isAlive();
    }

    @Override
    public void close() {
        response.body().close();
    }
}
