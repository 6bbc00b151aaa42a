package dev.hotcart.loadtest.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.infra.Stack;
import dev.hotcart.loadtest.LoadTestException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/**
 * Calls one instance, with paths below {@code /api/v1}. It is immutable and never retries: any status is an
 * {@link Answer}, and silence is {@link NoAnswer}.
 */
public record ShopClient(URI url, Map<String, String> headers, Duration timeout) {

    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(5))
            .build();

    public ShopClient {
        if (url.getHost() == null || !url.toString().matches("https?://[^?#]+")) {
            throw new LoadTestException("A shop's URL looks like http://127.0.0.1:8080, not like %s.".formatted(url));
        }
    }

    public ShopClient(URI url) {
        this(url, Map.of(), Duration.ofSeconds(30));
    }

    public static List<ShopClient> ofInstances(Stack stack) {
        return stack.instances().stream()
                .map(instance -> new ShopClient(URI.create("http://" + instance.endpoint())))
                .toList();
    }

    public String apiUrl() {
        return url.toString().replaceFirst("(/api/v1)?/*$", "") + "/api/v1";
    }

    public ShopClient as(String token) {
        return withHeader("Authorization", "Bearer " + token);
    }

    public ShopClient withKey(String idempotencyKey) {
        return withHeader("Idempotency-Key", idempotencyKey);
    }

    public ShopClient withHeader(String name, String value) {
        var more = new HashMap<>(headers);
        more.put(name, value);
        return new ShopClient(url, Map.copyOf(more), timeout);
    }

    public ShopClient withTimeout(Duration limit) {
        return new ShopClient(url, headers, limit);
    }

    public void requireShop() {
        Answer answer = get("/shop");
        if (!answer.body().has("currency") && answer.code().isEmpty()) {
            throw new LoadTestException("%s is not a Hotcart shop: %s".formatted(url, answer));
        }
    }

    public Answer get(String path) {
        return send("GET", path, BodyPublishers.noBody());
    }

    /** For a route that sends no JSON. */
    public String getText(String path) {
        HttpResponse<byte[]> response = exchange("GET", path, BodyPublishers.noBody());
        new Answer("GET " + path, response.statusCode(), response.headers(), jsonOf(response)).orThrow();
        return new String(response.body(), UTF_8);
    }

    /** The items of each page of a list, read as they are needed. The path has a query already. */
    public Stream<List<JsonNode>> pages(String path) {
        return Stream.iterate(
                        get(path).orThrow(),
                        page -> !page.isMissingNode(),
                        page -> page.hasNonNull("nextCursor")
                                ? get(path + "&cursor="
                                                + page.path("nextCursor").asString())
                                        .orThrow()
                                : MissingNode.getInstance())
                .map(page -> page.path("items").valueStream().toList());
    }

    public Answer post(String path) {
        return send("POST", path, BodyPublishers.noBody());
    }

    public Answer post(String path, Object body) {
        return send("POST", path, asJson(body));
    }

    public Answer postCsv(String path, Path file) {
        try {
            return withHeader("Content-Type", "text/csv").send("POST", path, BodyPublishers.ofFile(file));
        } catch (FileNotFoundException e) {
            throw new LoadTestException("Cannot read %s.".formatted(file), e);
        }
    }

    public Answer postBytes(String path, byte[] file) {
        return withHeader("Content-Type", "application/octet-stream")
                .send("POST", path, BodyPublishers.ofByteArray(file));
    }

    public Answer put(String path, Object body) {
        return send("PUT", path, asJson(body));
    }

    public Answer delete(String path) {
        return send("DELETE", path, BodyPublishers.noBody());
    }

    private Answer send(String method, String path, BodyPublisher body) {
        HttpResponse<byte[]> response = exchange(method, path, body);
        return new Answer(method + " " + path, response.statusCode(), response.headers(), jsonOf(response));
    }

    private HttpResponse<byte[]> exchange(String method, String path, BodyPublisher body) {
        var request = HttpRequest.newBuilder(URI.create(apiUrl() + path))
                .method(method, body)
                .header("Content-Type", "application/json")
                .timeout(timeout);
        headers.forEach(request::setHeader);
        try {
            return HTTP.send(request.build(), BodyHandlers.ofByteArray());
        } catch (IOException e) {
            throw new NoAnswer(url, e);
        } catch (InterruptedException e) {
            throw LoadTestException.interrupted(e);
        }
    }

    private static BodyPublisher asJson(Object body) {
        return BodyPublishers.ofByteArray(JsonMapper.shared().writeValueAsBytes(body));
    }

    private static JsonNode jsonOf(HttpResponse<byte[]> response) {
        boolean isJson =
                response.headers().firstValue("Content-Type").orElse("").contains("json");
        return isJson ? JsonMapper.shared().readTree(response.body()) : MissingNode.getInstance();
    }
}
