package dev.hotcart.testkit;

import static dev.hotcart.testkit.Json.json;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.IntFunction;

/** Someone who calls the API of one instance, and holds it to its {@link ApiDocument}. Paths are below {@code /api/v1}. */
public record Client(IntFunction<String> urls, int instance, Map<String, String> headers, String id) {

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public Client on(int otherInstance) {
        return new Client(urls, otherInstance, headers, id);
    }

    public Client as(String customerId, String token) {
        return new Client(urls, instance, headers, customerId).with("Authorization", "Bearer " + token);
    }

    public Client with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new Client(urls, instance, more, id);
    }

    public Client withKey(String idempotencyKey) {
        return with("Idempotency-Key", idempotencyKey);
    }

    public Client withNewKey() {
        return withKey(UUID.randomUUID().toString());
    }

    public Answer get(String path) {
        return send("GET", path, "");
    }

    public Answer getRoot(String path) {
        return send(request(path).build());
    }

    public Answer post(String path) {
        return post(path, "");
    }

    public Answer post(String path, String body) {
        return send("POST", path, body);
    }

    public Answer put(String path, String body) {
        return send("PUT", path, body);
    }

    public Answer delete(String path) {
        return send("DELETE", path, "");
    }

    /** Under a new key, unless this client has one. */
    public Answer order(Item item, int quantity) {
        return order(json("{'lines':[{'sku':'%s','quantity':%d}]}", item.sku(), quantity));
    }

    public Answer order(String body) {
        return (headers.containsKey("Idempotency-Key") ? this : withNewKey()).post("/orders", body);
    }

    public Answer pay(String orderId) {
        return post("/demo/orders/" + orderId + "/pay");
    }

    public Answer cancel(String orderId) {
        return post("/orders/" + orderId + "/cancel");
    }

    public String statusOf(String orderId) {
        return get("/orders/" + orderId).expect(200).text("/status");
    }

    public Answer send(String method, String path, String body) {
        return send(request("/api/v1" + path)
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .build());
    }

    /** A request with this client's headers, for a path from the root. */
    public HttpRequest.Builder request(String path) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(urls.apply(instance) + path))
                .timeout(Duration.ofSeconds(30))
                .header("Content-Type", "application/json");
        headers.forEach(request::setHeader);
        return request;
    }

    public Answer send(HttpRequest request) {
        try {
            Answer answer = new Answer(HTTP.send(request, HttpResponse.BodyHandlers.ofString()));
            ApiDocument.check(request, answer);
            return answer;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
