package dev.hotcart.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import java.net.URLDecoder;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Turnstile's siteverify and widget. A token is good if it begins with {@code human}, and works once, or again under the same key. */
public final class FakeTurnstile {
    private static final String SECRET = "the secret";
    private static final String WIDGET =
            "turnstile = { render: (_, { callback }) => (callback('human' + Math.random()), 'id'), remove() {} };";

    private final Map<String, String> keysByToken = new ConcurrentHashMap<>();
    private final FakeServer server = new FakeServer(this::reply);

    public List<String> settings() {
        return List.of(
                "hotcart.bot-check.secret=" + SECRET,
                "hotcart.bot-check.site-key=site",
                "hotcart.bot-check.url=" + server.url() + "/v0/siteverify");
    }

    public FakeServer server() {
        return server;
    }

    public void recover() {
        server.reply(this::reply);
    }

    private FakeServer.Reply reply(FakeServer.Received request) {
        if (request.path().endsWith("/api.js")) {
            return new FakeServer.Reply(200, WIDGET, Map.of("Content-Type", "text/javascript"));
        }
        Map<String, String> form = Stream.of(request.body().split("&", -1))
                .map(field -> field.split("=", 2))
                .collect(toMap(field -> field[0], field -> URLDecoder.decode(field[1], UTF_8)));
        String token = form.getOrDefault("response", "");
        String key = form.getOrDefault("idempotency_key", UUID.randomUUID().toString());
        if (!SECRET.equals(form.get("secret"))) {
            return refusal("invalid-input-secret");
        }
        if (!token.startsWith("human")) {
            return refusal("invalid-input-response");
        }
        return keysByToken.computeIfAbsent(token, _ -> key).equals(key)
                ? FakeServer.Reply.of(200, Json.json("{'success':true,'error-codes':[]}"))
                : refusal("timeout-or-duplicate");
    }

    private static FakeServer.Reply refusal(String code) {
        return FakeServer.Reply.of(200, Json.json("{'success':false,'error-codes':['%s']}", code));
    }
}
