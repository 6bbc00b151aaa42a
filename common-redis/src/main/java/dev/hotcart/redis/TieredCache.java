package dev.hotcart.redis;

import static java.util.Objects.requireNonNull;

import dev.hotcart.common.Unavailable;
import dev.hotcart.common.capacity.Batcher;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.redis.cache.CacheContext;
import dev.hotcart.redis.cache.CacheEntry;
import dev.hotcart.redis.cache.LocalLevel;
import dev.hotcart.redis.cache.ReadCounts;
import dev.hotcart.redis.cache.SharedLevel;
import dev.hotcart.redis.cache.SingleFlight;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Gatherers;

/** Cache-aside over Caffeine, then Redis, then MySQL. Versions keep an old value from ever replacing a newer one. */
public final class TieredCache<V> {

    private static final int MAX_DUE_KEYS = 20_000;
    private static final int KEYS_PER_LOAD = 200;
    private static final Duration MAX_SLOT_WAIT = Duration.ofSeconds(2);

    private final String name;
    private final CachePolicy policy;
    private final CacheSource<V> source;
    private final CacheContext context;
    private final LocalLevel<V> local;
    private final SharedLevel<V> shared;
    private final Limit loads;
    private final Batcher<String, CacheEntry<V>> misses;
    private final ReadCounts reads;
    private final SingleFlight<CacheEntry<V>> flights = new SingleFlight<>();
    private final Set<String> due = ConcurrentHashMap.newKeySet();

    TieredCache(String keyPrefix, Class<V> type, CachePolicy policy, CacheSource<V> source, CacheContext context) {
        this.name = keyPrefix.substring(keyPrefix.lastIndexOf(':') + 1);
        this.policy = policy;
        this.source = source;
        this.context = context;
        this.local = new LocalLevel<>(policy, context.clock());
        this.shared = new SharedLevel<>(keyPrefix, type, policy, context);
        this.loads = new Limit(policy.maxLoads(), MAX_SLOT_WAIT).meteredAs(name + "-loads", context.meters());
        this.misses = new Batcher<>(name + "-loads", policy.maxLoads(), KEYS_PER_LOAD, this::load);
        this.reads = new ReadCounts(name, context.meters());
        shared.listen(this::forget, local::clear, local::distrustAll);
    }

    public Optional<V> get(String key) {
        return get(key, () -> {});
    }

    /** @param beforeLoad runs if the key is about to cost a query, which it can prevent by throwing */
    public Optional<V> get(String key, Runnable beforeLoad) {
        CacheEntry<V> entry = local.trusted(key);
        if (entry != null && isServable(entry)) {
            reads.count(ReadCounts.Level.LOCAL);
        } else {
            entry = flights.share(key, () -> fetch(key, beforeLoad), () -> reads.count(ReadCounts.Level.LOCAL));
        }
        if (entry.value() != null && entry.refreshAt() <= context.clock().millis() && due.size() < MAX_DUE_KEYS) {
            due.add(key);
            context.refreshPace().wake();
        }
        return Optional.ofNullable(entry.value());
    }

    /**
     * Call after the commit that made these versions. This instance forgets the old values whatever happens.
     *
     * @throws RedisUnavailable if Redis and the other instances may still hold them
     */
    public void invalidate(Map<String, Long> versions) {
        versions.forEach(this::forget);
        shared.bury(versions);
    }

    /** Loads these keys into both levels, a few hundred to a query and to a pipeline. */
    public void preload(List<String> keys) {
        keys.stream().gather(Gatherers.windowFixed(KEYS_PER_LOAD)).forEach(this::load);
    }

    /** Returns how many keys it loaded. */
    public int warmUp() {
        List<String> keys = source.keysToWarm();
        preload(keys);
        return keys.size();
    }

    /** Empties the cache in Redis and on every instance. Returns how many keys Redis held. */
    public long evictAll() {
        local.clear();
        return shared.clear();
    }

    public String name() {
        return name;
    }

    public CacheReport report() {
        return reads.report(local.size(), local.hottest());
    }

    void refreshDue() {
        List<String> keys = List.copyOf(due);
        try {
            preload(keys);
        } finally {
            keys.forEach(due::remove);
        }
    }

    void close() {
        misses.close();
        shared.close();
    }

    private void forget(String key, long version) {
        local.bury(key, version);
        // A read that starts now must not join one that may have seen the old row.
        flights.detach(key);
    }

    private CacheEntry<V> fetch(String key, Runnable beforeLoad) {
        return fromRedis(key).orElseGet(() -> fromSource(key, beforeLoad));
    }

    private Optional<CacheEntry<V>> fromRedis(String key) {
        LocalLevel.Check check = local.beginCheck();
        Optional<CacheEntry<V>> entry =
                shared.get(key).filter(found -> local.offer(key, found, check) && isServable(found));
        entry.ifPresent(_ -> reads.count(ReadCounts.Level.REDIS));
        return entry;
    }

    private CacheEntry<V> fromSource(String key, Runnable beforeLoad) {
        Optional<CacheEntry<V>> stale = local.lastKnown(key).filter(entry -> entry.value() != null);
        if (stale.isEmpty() && !source.mayExist(key)) {
            reads.count(ReadCounts.Level.FILTER);
            return CacheEntry.absent(context.clock().millis());
        }
        if (stale.isPresent() && !context.mysqlIsUp().getAsBoolean()) {
            return stale.get();
        }
        beforeLoad.run();
        try {
            // A hot key is refreshed ahead, so one that has aged out has no crowd for the lock to hold back.
            return stale.filter(entry -> !isServable(entry)).isPresent()
                    ? loadOne(key)
                    // Whoever held the lock before has probably filled Redis.
                    : shared.withLoadLock(key, () -> fromRedis(key).orElseGet(() -> loadOne(key)));
        } catch (Unavailable e) {
            // Only an outage excuses an old value.
            return stale.filter(_ -> !e.isOverload()).orElseThrow(() -> e);
        }
    }

    /** Keys that miss at about the same time share a query. */
    private CacheEntry<V> loadOne(String key) {
        reads.count(ReadCounts.Level.MYSQL);
        return misses.submit(key);
    }

    private List<CacheEntry<V>> load(List<String> keys) {
        LocalLevel.Check check = local.beginCheck();
        Map<String, Versioned<V>> rows = loads.call(() -> source.load(keys));
        Map<String, CacheEntry<V>> entries = shared.fill(keys, rows, check.at());
        entries.forEach((key, entry) -> local.offer(key, entry, check));
        return keys.stream().map(key -> requireNonNull(entries.get(key))).toList();
    }

    private boolean isServable(CacheEntry<V> entry) {
        long age = context.clock().millis() - entry.readAt();
        if (entry.value() == null) {
            return age < policy.absentTtl().toMillis();
        }
        return age < policy.maxAge().toMillis() || !context.mysqlIsUp().getAsBoolean();
    }
}
