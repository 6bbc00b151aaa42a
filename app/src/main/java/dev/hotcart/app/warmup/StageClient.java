package dev.hotcart.app.warmup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.common.IdempotencyKey;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Calls the stage's API. The JDK's older client does so at a fraction of the newer one's cost, which leaves the cores to the shop. */
record StageClient(String api, Map<String, String> headers) {

    private record Answer(int status, JsonNode body) {}

    private static final int TIMEOUT_MILLIS = 10_000;
    private static final int MAX_TRIES = 3;

    StageClient(String api) {
        this(api, Map.of("Content-Type", "application/json"));
    }

    StageClient with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new StageClient(api, more);
    }

    StageClient as(String token) {
        return with("Authorization", "Bearer " + token);
    }

    StageClient withNewKey() {
        return with(IdempotencyKey.HEADER, UUID.randomUUID().toString());
    }

    JsonNode get(String path) {
        return send("GET", path, "");
    }

    JsonNode post(String path, String body) {
        return send("POST", path, body);
    }

    /** Throws for any refusal but a conflict, such as "sold out". Cold code on a busy machine can miss its deadline, hence the tries. */
    JsonNode send(String method, String path, String body) {
        Answer answer = sendOnce(method, path, body);
        for (int tries = 1; tries < MAX_TRIES && answer.status() == HttpURLConnection.HTTP_UNAVAILABLE; tries++) {
            answer = sendOnce(method, path, body);
        }
        if (answer.status() >= HttpURLConnection.HTTP_BAD_REQUEST
                && answer.status() != HttpURLConnection.HTTP_CONFLICT) {
            throw new IllegalStateException(method + " " + path + " got " + answer.body());
        }
        return answer.body();
    }

    private Answer sendOnce(String method, String path, String body) {
        try {
            var call = (HttpURLConnection) URI.create(api + path).toURL().openConnection(Proxy.NO_PROXY);
            call.setConnectTimeout(TIMEOUT_MILLIS);
            call.setReadTimeout(TIMEOUT_MILLIS);
            call.setRequestMethod(method);
            headers.forEach(call::setRequestProperty);
            if (!body.isEmpty()) {
                call.setDoOutput(true);
                call.getOutputStream().write(body.getBytes(UTF_8));
            }
            boolean refused = call.getResponseCode() >= HttpURLConnection.HTTP_BAD_REQUEST;
            try (InputStream bytes = refused ? call.getErrorStream() : call.getInputStream()) {
                return new Answer(call.getResponseCode(), JsonMapper.shared().readTree(bytes.readAllBytes()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
