package dev.hotcart.redis;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.Batcher;
import dev.hotcart.redis.ratelimit.Allowance;
import dev.hotcart.redis.ratelimit.Grant;
import java.time.Clock;
import java.util.List;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;

/**
 * A limit that all instances share, on Redis's clock. Without Redis, each instance enforces it alone. A refusal is a
 * 429 with the headers of draft-ietf-httpapi-ratelimit-headers-10.
 */
public final class RateLimiter implements AutoCloseable {

    /** How the quota comes back. */
    public enum Algorithm {
        /**
         * Steadily, with bursts up to the quota. Instances take tokens in lots, so most calls stay in the process. So does
         * a subject's first, which is paid for from the first lot.
         */
        TOKEN_BUCKET("token-bucket.lua", 50),
        /** One window after each use. Exact, at the price of one entry for each: for small quotas. */
        SLIDING_WINDOW("sliding-window.lua", 1),
        /** All at once. One counter, but twice the quota can pass around the edge of a window. */
        FIXED_WINDOW("fixed-window.lua", 1);

        private final String script;
        private final int largestLot;

        Algorithm(String script, int largestLot) {
            this.script = script;
            this.largestLot = largestLot;
        }
    }

    private static final int MAX_SUBJECTS = 100_000;

    /** Keeps the tokens that lie unused in one instance to a small share of the quota. */
    private static final int MIN_LOTS_PER_QUOTA = 20;

    private final String keyPrefix;
    private final RateLimit limit;

    private final Clock clock;
    /** Questions that come at about the same time share a pipeline. */
    private final Batcher<LuaScript.Call, List<Long>> questions;

    private final int lot;
    private final LoadingCache<String, Allowance> allowances;

    /** The last part of {@code keyPrefix} names the policy in the headers. */
    public RateLimiter(String keyPrefix, Algorithm algorithm, RateLimit limit, Redis redis, Clock clock) {
        this.keyPrefix = keyPrefix;
        this.limit = limit;

        this.clock = clock;
        LuaScript<List<Long>> script = LuaScript.answeringNumbers(Allowance.class, algorithm.script);
        this.questions = new Batcher<>(keyPrefix, 200, calls -> redis.runAll(script, calls));
        this.lot = Math.clamp(limit.quota() / MIN_LOTS_PER_QUOTA, 1, algorithm.largestLot);
        this.allowances = Caffeine.newBuilder()
                .maximumSize(MAX_SUBJECTS)
                .expireAfterAccess(limit.window().plusMinutes(1))
                .executor(Runnable::run)
                .build(_ -> new Allowance(limit, lot > 1));
    }

    /** Uses one of the subject's quota, or refuses. */
    public void acquire(String subject) {
        Allowance allowance = allowances.get(subject);
        refuseFor(allowance.takeOne(clock, () -> ask(subject, allowance, lot)));
    }

    /** Refuses if the subject's quota is used up, and uses none of it. */
    public void check(String subject) {
        refuseFor(ask(subject, allowances.get(subject), 0).waitMillis());
    }

    /** Like {@link #check}, by what this instance has seen itself. It costs no round trip. */
    public void checkLocally(String subject) {
        refuseFor(allowances.get(subject).knownWait(clock));
    }

    @Override
    public void close() {
        questions.close();
    }

    private Grant ask(String subject, Allowance allowance, int wanted) {
        LuaScript.Call call = LuaScript.Call.on(
                keyPrefix + ":" + subject, limit.quota(), limit.window().toMillis(), wanted);
        return Redis.orElse(() -> Grant.of(questions.submit(call)), () -> allowance.grantAlone(wanted, clock.millis()));
    }

    private void refuseFor(long waitMillis) {
        if (waitMillis > 0) {
            String name = keyPrefix.substring(keyPrefix.lastIndexOf(':') + 1);
            long seconds = Math.ceilDiv(waitMillis, 1000);
            throw new Problem(
                            HttpStatus.TOO_MANY_REQUESTS,
                            "rate-limited",
                            "Too many " + name.replace('-', ' ') + ". Try again in " + seconds + " s.")
                    .withHeader(HttpHeaders.RETRY_AFTER, Long.toString(seconds))
                    .withHeader(
                            "RateLimit-Policy",
                            "\"" + name + "\";q=" + limit.quota() + ";w="
                                    + limit.window().toSeconds())
                    .withHeader("RateLimit", "\"" + name + "\";r=0;t=" + seconds);
        }
    }
}
