package dev.hotcart.redis.cache;

import static java.util.Comparator.comparingLong;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hotcart.redis.CachePolicy;
import dev.hotcart.redis.CacheReport;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** The cache's level inside the process. */
public final class LocalLevel<V> {

    private static final int SLOT_OVERHEAD_BYTES = 200;
    private static final int HOTTEST_SHOWN = 10;

    /** When a read of Redis or MySQL began. Each gap in the invalidations starts a new epoch. */
    public record Check(long epoch, long at) {}

    private static final Check NEVER = new Check(-1, 0);

    /** Without an entry it is a tombstone, which only keeps older versions out. */
    private record Slot<V>(long version, @Nullable CacheEntry<V> entry, Check check, LongAdder reads) {}

    private final Cache<String, Slot<V>> slots;
    private final CachePolicy policy;
    private final Clock clock;
    private final AtomicLong epoch = new AtomicLong();

    public LocalLevel(CachePolicy policy, Clock clock) {
        this.policy = policy;
        this.clock = clock;
        this.slots = Caffeine.newBuilder()
                .maximumWeight(policy.localBytes())
                .weigher((String _, Slot<V> slot) -> SLOT_OVERHEAD_BYTES
                        + (slot.entry() == null ? 0 : slot.entry().jsonLength()))
                .expireAfterWrite(policy.retention())
                .executor(Runnable::run)
                .build();
    }

    /** The entry, if it was checked against Redis or MySQL recently enough. */
    public @Nullable CacheEntry<V> trusted(String key) {
        Slot<V> slot = slots.getIfPresent(key);
        if (slot == null) {
            return null;
        }
        slot.reads().increment();
        boolean recent = clock.millis() < slot.check().at() + policy.localTtl().toMillis();
        return recent && slot.check().epoch() == epoch.get() ? slot.entry() : null;
    }

    public Optional<CacheEntry<V>> lastKnown(String key) {
        return Optional.ofNullable(slots.getIfPresent(key)).map(Slot::entry);
    }

    /** Call before the read, so that a gap during it counts against its result. */
    public Check beginCheck() {
        return new Check(epoch.get(), clock.millis());
    }

    /** Stores the entry unless a newer version is known, and says whether it did. */
    public boolean offer(String key, CacheEntry<V> entry, Check check) {
        Slot<V> offered = new Slot<>(entry.version(), entry, check, new LongAdder());
        Slot<V> kept = slots.asMap()
                .merge(
                        key,
                        offered,
                        (old, _) -> old.version() > entry.version()
                                ? old
                                : new Slot<>(entry.version(), entry, check, old.reads()));
        return kept.version() == entry.version();
    }

    public void bury(String key, long version) {
        slots.asMap()
                .merge(
                        key,
                        new Slot<>(version, null, NEVER, new LongAdder()),
                        (old, _) -> old.version() >= version ? old : new Slot<>(version, null, NEVER, old.reads()));
    }

    /** Has every entry checked again on its next read. They stay, to be served if MySQL is down. */
    public void distrustAll() {
        epoch.incrementAndGet();
    }

    public void clear() {
        slots.invalidateAll();
    }

    public long size() {
        return slots.estimatedSize();
    }

    public List<CacheReport.HotKey> hottest() {
        return slots.asMap().entrySet().stream()
                .map(slot -> new CacheReport.HotKey(
                        slot.getKey(), slot.getValue().reads().sum()))
                .filter(key -> key.reads() > 0)
                .sorted(comparingLong(CacheReport.HotKey::reads).reversed())
                .limit(HOTTEST_SHOWN)
                .toList();
    }
}
