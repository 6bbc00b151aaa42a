package dev.hotcart.redis;

import static dev.hotcart.testkit.Crowd.atOnce;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.common.monitoring.Dependency;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class BreakerTest {

    @RegisterExtension
    static final RedisFixture fixture = new RedisFixture();

    private final Redis redis = fixture.instances.getFirst();
    private final AtomicInteger sent = new AtomicInteger();

    @Test
    void onceOpenNoCallWaitsForAFrozenRedisAndOnlyTheProbeClosesIt() {
        try (var _ = fixture.backends.redisLink().frozen().inject()) {
            atOnce(3, _ -> Redis.orElse(this::read, () -> false));
            assertThat(sent)
                    .as("calls that waited while the breaker was closed")
                    .hasValue(3);

            IntStream.range(0, 100).forEach(_ -> assertThatThrownBy(this::read).isInstanceOf(RedisUnavailable.class));
            assertThat(sent).hasValue(3);
            assertThat(redis.health().getStatus()).isEqualTo(Dependency.DEGRADED);
        }
        assertThatThrownBy(this::read).isInstanceOf(RedisUnavailable.class);

        fixture.awaitUp(true);
        assertThat(read()).isFalse();
    }

    @Test
    void scriptsSurviveScriptFlush() {
        LuaScript<Long> script = LuaScript.answeringNumber(Redis.class, "probe.lua");
        List<LuaScript.Call> calls = List.of(LuaScript.Call.on("a"), LuaScript.Call.on("b"));
        redis.runAll(script, calls);

        fixture.backends.redis().getScript().scriptFlush();

        assertThat(redis.runAll(script, calls)).containsExactly(1L, 1L);
    }

    private boolean read() {
        return redis.call(client -> {
            sent.incrementAndGet();
            return client.getBucket("key").isExists();
        });
    }
}
