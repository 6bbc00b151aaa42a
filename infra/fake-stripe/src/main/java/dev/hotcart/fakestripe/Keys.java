package dev.hotcart.fakestripe;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Idempotency keys. A key repeats its first answer, a 500 too, and refuses other parameters and a simultaneous use. */
final class Keys {
    private record Use(Request request, AtomicReference<@Nullable Reply> reply) {}

    private final Map<String, Use> uses = new ConcurrentHashMap<>();

    Reply once(String key, Request request, Supplier<Reply> work) {
        Use use = new Use(request, new AtomicReference<>());
        Use earlier = uses.putIfAbsent(key, use);
        if (earlier == null) {
            Reply reply = work.get();
            use.reply().set(reply);
            return reply;
        }
        if (!earlier.request().equals(request)) {
            return Reply.error(400, "idempotency_error", "", "This key was first used with other parameters");
        }
        return requireNonNullElse(
                earlier.reply().get(),
                Reply.error(
                        409,
                        "invalid_request_error",
                        "idempotency_key_in_use",
                        "Another request with this key is running"));
    }

    void forgetAll() {
        uses.clear();
    }
}
