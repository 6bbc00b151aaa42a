package dev.hotcart.redis;

import static java.util.stream.Collectors.toMap;
import static org.awaitility.Awaitility.await;

import dev.hotcart.redis.client.RedisSettings;
import dev.hotcart.testkit.Backends;
import dev.hotcart.testkit.TestClock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;

/** Two clients on the real Redis, as two instances would have. Tests drive the breaker's probe by hand. */
final class RedisFixture implements BeforeEachCallback, AfterAllCallback {

    final Backends backends = new Backends();
    final TestClock clock = new TestClock();
    final List<Redis> instances = List.of(connect(), connect());

    /** Probes until both breakers have come round. */
    void awaitUp(boolean up) {
        await().pollInterval(Duration.ofMillis(10)).until(() -> {
            instances.forEach(Redis::probe);
            return instances.stream().allMatch(redis -> redis.isUp() == up);
        });
    }

    void whileDown(Runnable test) {
        try (var _ = backends.redisLink().down().inject()) {
            awaitUp(false);
            test.run();
        }
        awaitUp(true);
    }

    private Redis connect() {
        Map<String, String> settings = backends.settings().stream()
                .map(setting -> setting.split("=", 2))
                .collect(toMap(pair -> pair[0], pair -> pair[1]));
        settings.put("hotcart.redis.timeout", "1s");
        Redis redis = new Redis(
                new Binder(new MapConfigurationPropertySource(settings))
                        .bindOrCreate("hotcart.redis", RedisSettings.class),
                Optional.empty());
        redis.probe();
        return redis;
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        backends.flushRedis();
    }

    @Override
    public void afterAll(ExtensionContext context) {
        instances.forEach(Redis::close);
        backends.close();
    }
}
