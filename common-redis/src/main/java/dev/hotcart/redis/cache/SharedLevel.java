package dev.hotcart.redis.cache;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.hotcart.common.capacity.Batcher;
import dev.hotcart.common.capacity.Deadline;
import dev.hotcart.redis.CachePolicy;
import dev.hotcart.redis.LuaScript;
import dev.hotcart.redis.Redis;
import dev.hotcart.redis.Versioned;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import org.redisson.api.RBatch;
import org.redisson.api.RFuture;
import org.redisson.api.RLock;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** The cache's level in Redis: one hash an entry, and a channel for invalidations. Without Redis it is just empty. */
public final class SharedLevel<V> implements AutoCloseable {

    private static final LuaScript<Long> FILL = LuaScript.answeringNumber(SharedLevel.class, "fill.lua");
    private static final LuaScript<Long> BURY = LuaScript.answeringNumber(SharedLevel.class, "bury.lua");
    private static final String CLEARED = "cleared";
    private static final int KEYS_PER_PIPELINE = 200;

    private final String keyPrefix;
    private final String channel;
    private final Class<V> type;
    private final CachePolicy policy;
    private final Redis redis;
    private final JsonMapper json;
    private final Batcher<String, Map<String, String>> reads;

    public SharedLevel(String keyPrefix, Class<V> type, CachePolicy policy, CacheContext context) {
        this.keyPrefix = keyPrefix;
        this.channel = keyPrefix + "-invalidations";
        this.type = type;
        this.policy = policy;
        this.redis = context.redis();
        this.json = context.json();
        this.reads = new Batcher<>(keyPrefix, KEYS_PER_PIPELINE, this::readAll);
    }

    /** Keys that are wanted at about the same time share a pipeline. */
    public Optional<CacheEntry<V>> get(String key) {
        Map<String, String> fields = reads.submit(key);
        try {
            return Optional.ofNullable(fields.get("value"))
                    .map(value -> new CacheEntry<>(
                            Long.parseLong(fields.get("version")),
                            Long.parseLong(fields.get("readAt")),
                            Long.parseLong(fields.get("refreshAt")),
                            json.readValue(value, type),
                            value.length()));
        } catch (JacksonException | NumberFormatException _) {
            // An entry that cannot be read is a miss, and the next fill replaces it.
            return Optional.empty();
        }
    }

    /** Makes an entry for each key, a null one where there is no row, and offers them all to Redis. */
    public Map<String, CacheEntry<V>> fill(List<String> keys, Map<String, Versioned<V>> rows, long readAt) {
        Map<String, CacheEntry<V>> entries = new HashMap<>();
        List<LuaScript.Call> calls = new ArrayList<>();
        for (String key : keys) {
            Versioned<V> row = rows.getOrDefault(key, new Versioned<>(0, null));
            String value = json.writeValueAsString(row.value());
            long refreshAt = readAt + policy.jitteredMillis(policy.refreshAfter());
            // A null entry for a row that exists, but is archived or revoked, is also its tombstone and stays.
            long ttl = row.version() == 0 ? policy.absentTtl().toMillis() : policy.jitteredMillis(policy.retention());
            entries.put(key, new CacheEntry<>(row.version(), readAt, refreshAt, row.value(), value.length()));

            calls.add(LuaScript.Call.on(entryKey(key), row.version(), readAt, refreshAt, value, ttl));
        }
        Redis.ifAvailable(() -> redis.runAll(FILL, calls));
        return entries;
    }

    public void bury(Map<String, Long> versions) {
        // A fill that is held up for longer than this is too old to be served anyway.
        long tombstoneMillis = policy.maxAge().toMillis();
        redis.runAll(
                BURY,
                versions.entrySet().stream()
                        .map(changed -> LuaScript.Call.on(
                                entryKey(changed.getKey()),
                                changed.getValue(),
                                tombstoneMillis,
                                redis.keyspace().map(channel),
                                changed.getValue() + " " + changed.getKey()))
                        .toList());
    }

    public long clear() {
        long removed = redis.call(client -> client.getKeys().unlinkByPattern(entryKey("*")));
        redis.call(client -> client.getTopic(channel).publish(CLEARED));
        return removed;
    }

    public void listen(ObjLongConsumer<String> onInvalidation, Runnable onClear, Runnable onGap) {
        Consumer<String> listener = message -> {
            if (message.equals(CLEARED)) {
                onClear.run();
            } else {
                int space = message.indexOf(' ');
                onInvalidation.accept(message.substring(space + 1), Long.parseLong(message.substring(0, space)));
            }
        };
        redis.subscribe(channel, listener, onGap);
    }

    /** The lock only saves a query, so the work goes ahead without it when it cannot be had in time. */
    public <T> T withLoadLock(String key, Supplier<T> work) {
        if (policy.lockWait().isZero()) {
            return work.get();
        }
        Optional<RLock> lock = Redis.orElse(
                () -> redis.call(client -> tryLock(client.getLock(keyPrefix + "-lock:" + key))), Optional::empty);
        try {
            return work.get();
        } finally {
            lock.ifPresent(SharedLevel::release);
        }
    }

    @Override
    public void close() {
        reads.close();
    }

    private List<Map<String, String>> readAll(List<String> keys) {
        return Redis.orElse(
                () -> redis.call(client -> {
                    RBatch pipeline = client.createBatch();
                    List<RFuture<Map<String, String>>> hashes = keys.stream()
                            .map(key -> pipeline.<String, String>getMap(entryKey(key))
                                    .readAllMapAsync())
                            .toList();
                    pipeline.execute();
                    return hashes.stream()
                            .map(hash -> hash.toCompletableFuture().join())
                            .toList();
                }),
                () -> Collections.nCopies(keys.size(), Map.of()));
    }

    private Optional<RLock> tryLock(RLock lock) {
        // No lease time: the watchdog keeps the lock for as long as this process lives, and no longer.
        boolean held = lock.tryLockAsync(Deadline.cap(policy.lockWait()).toMillis(), MILLISECONDS)
                .toCompletableFuture()
                .join();
        return held ? Optional.of(lock) : Optional.empty();
    }

    /** No one waits for this, and if it fails the lock lapses by itself. */
    @SuppressWarnings("FutureReturnValueIgnored")
    private static void release(RLock lock) {
        lock.unlockAsync();
    }

    private String entryKey(String key) {
        return keyPrefix + ":" + key;
    }
}
