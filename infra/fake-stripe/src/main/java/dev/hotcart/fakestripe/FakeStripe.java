package dev.hotcart.fakestripe;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;

/** Stripe's API on loopback, with a sandbox's rate limit and whatever mishaps its owner chooses. */
public final class FakeStripe implements AutoCloseable {
    public static final String SECRET_KEY = "sk_test_fakeStripeSecretKey";

    private static final int CALLS_PER_SECOND = 25;
    private static final Duration HANG = Duration.ofSeconds(12);

    private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
    private final Deque<Long> lastSecond = new ArrayDeque<>();
    private final AtomicInteger tooFast = new AtomicInteger();
    private final Keys keys = new Keys();
    private final Webhooks webhooks;
    private final Ledger ledger;
    private final HttpServer server;
    private volatile Function<String, Mishap> mishaps = _ -> Mishap.NONE;
    private volatile String acceptedKey = SECRET_KEY;

    public FakeStripe(Clock clock) {
        webhooks = new Webhooks(threads, clock);
        ledger = new Ledger(webhooks, clock);
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/", this::serve);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(threads);
        server.start();
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    public Ledger ledger() {
        return ledger;
    }

    public Webhooks webhooks() {
        return webhooks;
    }

    /** @param byRoute is given, for example, {@code POST /v1/checkout/sessions/ID/expire} */
    public void misbehave(Function<String, Mishap> byRoute) {
        mishaps = byRoute;
    }

    public void acceptOnly(String secretKey) {
        acceptedKey = secretKey;
    }

    /** As Stripe may, after 24 hours. */
    public void forgetIdempotencyKeys() {
        keys.forgetAll();
    }

    /** How many calls have passed the rate limit. */
    public int callsTooFast() {
        return tooFast.get();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            Request request = Request.of(exchange);
            Mishap mishap = isTooFast() ? Mishap.RATE_LIMITED : mishaps.apply(request.route());
            Reply reply = replyTo(request, exchange, mishap);
            if (mishap != Mishap.ANSWER_LOST) {
                byte[] body = reply.body().getBytes(UTF_8);
                exchange.getResponseHeaders().set("Content-Type", "application/json");
                exchange.sendResponseHeaders(reply.status(), body.length);
                exchange.getResponseBody().write(body);
            }
        }
    }

    private Reply replyTo(Request request, HttpExchange exchange, Mishap mishap) {
        String login = String.valueOf(exchange.getRequestHeaders().getFirst("Authorization"));
        if (!login.equals("Bearer " + acceptedKey)) {
            return Reply.error(401, "invalid_request_error", "", "Invalid API Key provided: " + login);
        }
        if (mishap == Mishap.RATE_LIMITED) {
            return Reply.RATE_LIMITED;
        }
        String key = exchange.getRequestHeaders().getFirst("Idempotency-Key");
        return key == null ? act(request, mishap) : keys.once(key, request, () -> act(request, mishap));
    }

    private Reply act(Request request, Mishap mishap) {
        if (mishap == Mishap.HANG) {
            LockSupport.parkNanos(HANG.toNanos());
        }
        if (mishap == Mishap.BAD_PARAMETER) {
            return Reply.error(400, "invalid_request_error", "parameter_unknown", "Received unknown parameter");
        }
        if (mishap == Mishap.ERROR_AND_ACTS_LATER) {
            ledger.putOff(() -> new Routes(ledger).answer(request));
            return Reply.SERVER_ERROR;
        }
        Reply reply = mishap == Mishap.ERROR_BEFORE_ACTING ? Reply.SERVER_ERROR : new Routes(ledger).answer(request);
        return mishap == Mishap.ERROR_AFTER_ACTING ? Reply.SERVER_ERROR : reply;
    }

    private synchronized boolean isTooFast() {
        long now = System.nanoTime();
        lastSecond.removeIf(time -> now - time > Duration.ofSeconds(1).toNanos());
        if (lastSecond.size() >= CALLS_PER_SECOND) {
            tooFast.incrementAndGet();
            return true;
        }
        lastSecond.add(now);
        return false;
    }
}
