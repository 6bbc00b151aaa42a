package dev.hotcart.redis;

import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/**
 * The bounds of a {@link TieredCache}.
 *
 * @param localTtl how long the process trusts its copy: the most that a lost invalidation message can cost
 * @param localBytes the most JSON that the process keeps
 * @param refreshAfter the logical expiry, past which an entry is still served, and reloaded in the background
 * @param maxAge no older entry is served while MySQL is up
 * @param absentTtl how long "there is no such thing" is believed
 * @param retention how long an entry is kept, to be served while MySQL is down
 * @param jitter the share by which {@code refreshAfter} and {@code retention} are shortened at random
 * @param lockWait how long to wait for another instance that is loading the same key; zero takes no lock
 * @param maxLoads the most queries at once from one instance
 */
public record CachePolicy(
        Duration localTtl,
        long localBytes,
        Duration refreshAfter,
        Duration maxAge,
        Duration absentTtl,
        Duration retention,
        double jitter,
        Duration lockWait,
        int maxLoads) {

    public static CachePolicy standard(Duration localTtl, long localBytes) {
        return new CachePolicy(
                localTtl,
                localBytes,
                Duration.ofSeconds(50),
                Duration.ofSeconds(60),
                Duration.ofSeconds(10),
                Duration.ofMinutes(10),
                0.3,
                Duration.ofSeconds(1),
                4);
    }

    /** For keys that no crowd reads, where the lock would cost more than the query that it saves. */
    public CachePolicy withoutLock() {
        return new CachePolicy(
                localTtl, localBytes, refreshAfter, maxAge, absentTtl, retention, jitter, Duration.ZERO, maxLoads);
    }

    public long jitteredMillis(Duration longest) {
        return Math.round(
                longest.toMillis() * (1 - jitter * ThreadLocalRandom.current().nextDouble()));
    }
}
