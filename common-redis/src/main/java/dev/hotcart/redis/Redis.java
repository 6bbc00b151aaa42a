package dev.hotcart.redis;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.hotcart.common.capacity.Chore;
import dev.hotcart.common.capacity.Pace;
import dev.hotcart.common.monitoring.Dependency;
import dev.hotcart.redis.client.RedisSettings;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerConfig;
import jakarta.annotation.PostConstruct;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.redisson.Redisson;
import org.redisson.api.RBatch;
import org.redisson.api.RFuture;
import org.redisson.api.RScriptAsync;
import org.redisson.api.RTopic;
import org.redisson.api.RedissonClient;
import org.redisson.api.listener.BaseStatusListener;
import org.redisson.client.RedisException;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/**
 * The one way to Redis, behind a circuit breaker. Every method throws {@link RedisUnavailable} when Redis fails, and at
 * once while the breaker is open. Only a background probe closes it again, so no request is spent on finding out.
 */
@Component("redis")
public class Redis implements HealthIndicator, AutoCloseable {

    private static final LuaScript<Long> PROBE = LuaScript.answeringNumber(Redis.class, "probe.lua");

    /** Enough hash slots to reach every master of a small cluster. */
    private static final List<LuaScript.Call> PROBES = IntStream.range(0, 16)
            .mapToObj(slot -> LuaScript.Call.on("redis:v1:probe:" + slot))
            .toList();

    /** A longer pipeline could outlast the timeout, and would keep everyone else's commands waiting. */
    private static final int CALLS_PER_PIPELINE = 200;

    private final Pace probePace = new Pace(Duration.ofMillis(250), Duration.ofSeconds(1));
    private final RedisSettings settings;
    private final Keyspace keyspace;
    private final Dependency state;
    private final Queue<Consumer<RedissonClient>> pendingSubscriptions = new ConcurrentLinkedQueue<>();
    private final CircuitBreaker breaker = CircuitBreaker.of(
            "redis",
            CircuitBreakerConfig.custom()
                    .slidingWindowSize(6)
                    .minimumNumberOfCalls(3)
                    .waitDurationInOpenState(Duration.ofDays(365))
                    .build());
    private volatile @Nullable RedissonClient client;

    Redis(RedisSettings settings, Optional<Keyspace> keyspace) {
        this.settings = settings;
        this.keyspace = keyspace.orElse(Keyspace.OF_THE_SHOP);
        // The log must not pass another keyspace's outage off as the shop's.
        String name = keyspace.map(other -> "Redis under " + other.prefix()).orElse("Redis");
        this.state = new Dependency(name, Dependency.DEGRADED);
    }

    /** Gives the answer of {@code attempt}, or of {@code fallback} without Redis. */
    public static <T> T orElse(Supplier<T> attempt, Supplier<T> fallback) {
        try {
            return attempt.get();
        } catch (RedisUnavailable _) {
            return fallback.get();
        }
    }

    /** For work that something else makes up for when Redis misses it. */
    public static void ifAvailable(Runnable work) {
        try {
            work.run();
        } catch (RedisUnavailable _) {
            // The breaker has counted it, and logs the outage once.
        }
    }

    /** The commands must do nothing but talk to Redis: any failure of theirs counts against it. */
    public <T extends @Nullable Object> T call(Function<RedissonClient, T> commands) {
        RedissonClient connected = client;
        if (connected == null || !breaker.tryAcquirePermission()) {
            throw new RedisUnavailable();
        }
        try {
            T answer = commands.apply(connected);
            breaker.onSuccess(0, MILLISECONDS);
            return answer;
        } catch (RedisException | CompletionException | CancellationException e) {
            recordFailure(e);
            throw new RedisUnavailable();
        }
    }

    public <T> T run(LuaScript<T> script, LuaScript.Call call) {
        return call(redisson -> script.send(redisson.getScript(), keyspace, call)
                .toCompletableFuture()
                .join());
    }

    /** Sends the calls in pipelines, and returns in their order. */
    public <T> List<T> runAll(LuaScript<T> script, List<LuaScript.Call> calls) {
        return switch (calls.size()) {
            case 0 -> List.of();
            case 1 -> List.of(run(script, calls.getFirst()));
            default ->
                calls.stream()
                        .gather(Gatherers.windowFixed(CALLS_PER_PIPELINE))
                        .flatMap(some -> call(redisson -> pipeline(redisson, script, some)).stream())
                        .toList();
        };
    }

    /**
     * Listens from the time that Redis first answers. After an outage, commands can work seconds before this does.
     *
     * @param catchUp runs whenever listening starts or resumes, because what was sent before is lost; must not block
     */
    public void subscribe(String channel, Consumer<String> listener, Runnable catchUp) {
        pendingSubscriptions.add(redisson -> {
            RTopic topic = redisson.getTopic(channel);
            topic.addListener(new BaseStatusListener() {
                @Override
                public void onSubscribe(String subscribed) {
                    catchUp.run();
                }
            });
            topic.addListener(String.class, (_, message) -> listener.accept(message));
            catchUp.run();
        });
        probe();
    }

    public Keyspace keyspace() {
        return keyspace;
    }

    public boolean isUp() {
        return state.isUp();
    }

    @Bean
    Chore redisProbing() {
        return new Chore("redis-probe", probePace, this::probe);
    }

    /** Connects, subscribes and moves the breaker. It writes, because a full or demoted Redis still answers PING. */
    @PostConstruct
    synchronized void probe() {
        try {
            RedissonClient connected = client;
            if (connected == null) {
                connected = Redisson.create(settings.toRedissonConfig().setNameMapper(keyspace));
                client = connected;
            }
            pipeline(
                    connected,
                    PROBE,
                    settings.topology() == RedisSettings.Topology.CLUSTER ? PROBES : PROBES.subList(0, 1));
            while (!pendingSubscriptions.isEmpty()) {
                pendingSubscriptions.element().accept(connected);
                pendingSubscriptions.remove();
            }
            if (breaker.getState() == CircuitBreaker.State.OPEN) {
                breaker.transitionToClosedState();
            }
            breaker.onSuccess(0, MILLISECONDS);
            state.markUp();
        } catch (RedisException | CompletionException | CancellationException e) {
            recordFailure(e);
        }
    }

    private void recordFailure(RuntimeException failure) {
        breaker.onError(0, MILLISECONDS, failure);
        probePace.wake();
        if (client == null || breaker.getState() == CircuitBreaker.State.OPEN) {
            state.markDown(failure);
        }
    }

    private <T> List<T> pipeline(RedissonClient redisson, LuaScript<T> script, List<LuaScript.Call> calls) {
        RBatch batch = redisson.createBatch();
        RScriptAsync scripts = batch.getScript();
        List<RFuture<T>> answers =
                calls.stream().map(call -> script.send(scripts, keyspace, call)).toList();
        batch.execute();
        return answers.stream()
                .map(answer -> answer.toCompletableFuture().join())
                .toList();
    }

    @Override
    public Health health() {
        return state.health();
    }

    @Override
    public void close() {
        RedissonClient connected = client;
        if (connected != null) {
            connected.shutdown(0, 2, SECONDS);
        }
    }
}
