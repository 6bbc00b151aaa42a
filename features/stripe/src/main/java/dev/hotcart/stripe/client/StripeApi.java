package dev.hotcart.stripe.client;

import static java.util.Objects.requireNonNullElse;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.net.RequestOptions;
import com.stripe.service.V1Services;
import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.Deadline;
import dev.hotcart.common.monitoring.Dependency;
import dev.hotcart.outbox.CallResult;
import dev.hotcart.redis.RateLimit;
import dev.hotcart.redis.RateLimiter;
import dev.hotcart.redis.Redis;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.retry.RetryPolicy;
import org.springframework.core.retry.RetryTemplate;
import org.springframework.stereotype.Component;

/** Makes every call to Stripe, with a time limit and at a pace that all instances share. Buyers have a share of their own. */
@Component
@IfStripeIsOn
public class StripeApi implements AutoCloseable {
    public interface Request<T> {
        T send(V1Services stripe, RequestOptions options) throws StripeException;
    }

    private static final Duration BACKGROUND_TIMEOUT = Duration.ofSeconds(10);
    private static final Duration URGENT_TIMEOUT = Duration.ofSeconds(3);
    private static final int FAILURES_OF_AN_OUTAGE = 5;

    /** A task of several calls would never finish if it began again whenever one had to wait. */
    private static final RetryTemplate UNTIL_ITS_TURN = new RetryTemplate(RetryPolicy.builder()
            .includes(StripeFailure.class)
            .maxRetries(50)
            .delay(Duration.ofMillis(100))
            .build());

    private final AtomicInteger failuresInARow = new AtomicInteger();
    private final Dependency log = new Dependency("Stripe", Dependency.DEGRADED);
    private final StripeSettings settings;
    private final V1Services stripe;
    private final RateLimiter pace;
    private final Clock clock;

    StripeApi(StripeSettings settings, Redis redis, Clock clock) {
        this.settings = settings;
        this.stripe = StripeClient.builder()
                .setApiKey(settings.secretKey())
                .setApiBase(settings.apiBase())
                .build()
                .v1();
        this.pace = new RateLimiter(
                "stripe:v1:limit:calls",
                RateLimiter.Algorithm.SLIDING_WINDOW,
                new RateLimit(settings.pace(), Duration.ofSeconds(1)),
                redis,
                clock);
        this.clock = clock;
    }

    public <T> T read(Request<T> request) {
        return call(null, request);
    }

    /** For a read shortly before an order's deadline: one that hangs must leave time for another. */
    public <T> T readUrgently(Request<T> request) {
        return send(null, URGENT_TIMEOUT, request);
    }

    /** @throws StripeFailure at once, if a buyer's request would have to wait for its turn */
    public <T> T call(@Nullable String idempotencyKey, Request<T> request) {
        return send(idempotencyKey, Deadline.isOnRequest() ? URGENT_TIMEOUT : BACKGROUND_TIMEOUT, request);
    }

    private <T> T send(@Nullable String idempotencyKey, Duration timeout, Request<T> request) {
        if (Deadline.isOnRequest()) {
            takeTurn("buyers");
        } else {
            UNTIL_ITS_TURN.invoke(() -> takeTurn("background"));
        }
        int millis = (int) Math.max(1, Deadline.cap(timeout).toMillis());
        RequestOptions options = RequestOptions.builder()
                .setIdempotencyKey(idempotencyKey)
                .setConnectTimeout(Math.ceilDiv(millis, 3))
                .setReadTimeout(millis)
                .build();
        try {
            T answer = request.send(stripe, options);
            failuresInARow.set(0);
            log.markUp();
            return answer;
        } catch (StripeException e) {
            throw noted(new StripeFailure(StripeFailure.kindOf(e), settings.withoutSecrets(reasonOf(e))));
        }
    }

    /** Runs an owed call, and turns Stripe's failure into what its queue should do. */
    public CallResult inBackground(Supplier<CallResult> task) {
        try {
            return task.get();
        } catch (StripeFailure failure) {
            if (failure.kind() == StripeFailure.Kind.BUSY) {
                return new CallResult.Postponed(clock.instant().plusSeconds(1));
            }
            return isOutage(failure)
                    ? new CallResult.ServerDown(failure.reason())
                    : new CallResult.Failed(failure.reason());
        }
    }

    @Override
    public void close() {
        pace.close();
    }

    private void takeTurn(String share) {
        try {
            pace.acquire(share);
        } catch (Problem _) {
            throw new StripeFailure(StripeFailure.Kind.BUSY, "The shop is calling Stripe as often as it may");
        }
    }

    private StripeFailure noted(StripeFailure failure) {
        switch (failure.kind()) {
            case NO_ANSWER, KEY_SPENT -> failuresInARow.incrementAndGet();
            case REFUSED, WRONG_AMOUNT -> failuresInARow.set(0);
            case BUSY, NOT_ALLOWED -> {}
        }
        if (isOutage(failure)) {
            log.markDown(failure);
        }
        return failure;
    }

    private boolean isOutage(StripeFailure failure) {
        return failure.kind() == StripeFailure.Kind.NOT_ALLOWED || failuresInARow.get() >= FAILURES_OF_AN_OUTAGE;
    }

    private static String reasonOf(StripeException failure) {
        return failure.getStripeError() == null
                ? NestedExceptionUtils.getMostSpecificCause(failure).toString()
                : requireNonNullElse(failure.getStripeError().getMessage(), "Status " + failure.getStatusCode());
    }
}
