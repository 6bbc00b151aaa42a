package dev.hotcart.redis;

import java.util.List;

/**
 * One cache on one instance, since that instance started.
 *
 * @param redisHitRatio among the reads that the local level could not answer
 * @param hitRatio the share of reads that did not reach MySQL
 */
public record CacheReport(
        String name,
        Reads reads,
        double localHitRatio,
        double redisHitRatio,
        double hitRatio,
        long localEntries,
        List<HotKey> hottestKeys) {

    /** Reads by the level that answered them. */
    public record Reads(long local, long redis, long filter, long mysql) {}

    public record HotKey(String key, long reads) {}
}
