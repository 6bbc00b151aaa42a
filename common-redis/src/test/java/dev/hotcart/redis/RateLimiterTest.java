package dev.hotcart.redis;

import static dev.hotcart.testkit.Crowd.atOnce;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.hotcart.common.Problem;
import dev.hotcart.redis.RateLimiter.Algorithm;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RateLimiterTest {

    private static final RateLimit TEN_A_DAY = new RateLimit(10, Duration.ofDays(1));

    @RegisterExtension
    static final RedisFixture redis = new RedisFixture();

    @ParameterizedTest
    @EnumSource
    void instancesShareOneQuotaForEachSubject(Algorithm algorithm) {
        List<RateLimiter> limiters = twoLimiters(algorithm, TEN_A_DAY);

        assertThat(atOnce(40, i -> passes(limiters.get(i % 2), "ada")))
                .filteredOn(passed -> passed)
                .hasSize(10);
        assertThat(passes(limiters.getFirst(), "grace")).isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void theQuotaComesBack(Algorithm algorithm) {
        RateLimiter limiter =
                twoLimiters(algorithm, new RateLimit(2, Duration.ofSeconds(1))).getFirst();

        await().pollInterval(Duration.ofMillis(1)).until(() -> !passes(limiter, "ada"));
        await().until(() -> passes(limiter, "ada"));
    }

    @Test
    void withoutRedisEachInstanceEnforcesTheQuotaAlone() {
        List<RateLimiter> limiters = twoLimiters(Algorithm.TOKEN_BUCKET, TEN_A_DAY);

        redis.whileDown(() ->
                limiters.forEach(limiter -> assertThat(IntStream.range(0, 30).filter(_ -> passes(limiter, "ada")))
                        .hasSize(10)));
    }

    @Test
    void mostCallsOfATokenBucketStayInTheProcess() {
        RateLimiter limiter = twoLimiters(Algorithm.TOKEN_BUCKET, new RateLimit(1_000, Duration.ofDays(1)))
                .getFirst();
        limiter.acquire("ada");
        assertThat(redis.backends.redis().getKeys().countExists("test:v1:calls:ada"))
                .isZero();
        limiter.acquire("ada");
        redis.backends.flushRedis();

        IntStream.range(0, 48).forEach(_ -> limiter.acquire("ada"));
        assertThat(redis.backends.redis().getKeys().countExists("test:v1:calls:ada"))
                .isZero();

        limiter.acquire("ada");
        assertThat(redis.backends.redis().getKeys().countExists("test:v1:calls:ada"))
                .isOne();
    }

    @Test
    void theFirstCallIsPaidForLater() {
        RateLimiter limiter = twoLimiters(Algorithm.TOKEN_BUCKET, new RateLimit(100, Duration.ofDays(1)))
                .getFirst();

        assertThat(IntStream.range(0, 120).filter(_ -> passes(limiter, "ada"))).hasSize(100);
    }

    @Test
    void anInstanceKnowsOfAFullWindowOnceItHasAskedItself() {
        List<RateLimiter> limiters = twoLimiters(Algorithm.FIXED_WINDOW, TEN_A_DAY);
        IntStream.range(0, 10).forEach(_ -> limiters.getFirst().acquire("ada"));

        assertThatThrownBy(() -> limiters.getFirst().checkLocally("ada")).isInstanceOf(Problem.class);
        limiters.getLast().checkLocally("ada");
        assertThat(passes(limiters.getLast(), "ada")).isFalse();
        assertThatThrownBy(() -> limiters.getLast().checkLocally("ada")).isInstanceOf(Problem.class);
    }

    private List<RateLimiter> twoLimiters(Algorithm algorithm, RateLimit limit) {
        return redis.instances.stream()
                .map(client -> new RateLimiter("test:v1:calls", algorithm, limit, client, redis.clock))
                .toList();
    }

    private static boolean passes(RateLimiter limiter, String subject) {
        try {
            limiter.acquire(subject);
            return true;
        } catch (Problem refusal) {
            assertThat(refusal.status().value()).isEqualTo(429);
            return false;
        }
    }
}
