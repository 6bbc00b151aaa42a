package dev.hotcart.loadtest.load;

import dev.hotcart.loadtest.api.Admin;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Product reads by the level that answered them, as the instances count them. */
record CacheReads(long local, long redis, long filter, long mysql) {

    static CacheReads ofProducts(List<Admin> instances) {
        List<JsonNode> counts = instances.stream()
                .flatMap(admin -> admin.client()
                        .get("/admin/redis")
                        .orThrow()
                        .path("caches")
                        .valueStream())
                .filter(cache -> cache.path("name").asString().equals("products"))
                .map(cache -> cache.path("reads"))
                .toList();
        return new CacheReads(sum(counts, "local"), sum(counts, "redis"), sum(counts, "filter"), sum(counts, "mysql"));
    }

    CacheReads minus(CacheReads earlier) {
        return new CacheReads(
                local - earlier.local, redis - earlier.redis, filter - earlier.filter, mysql - earlier.mysql);
    }

    @Override
    public String toString() {
        long hits = local + redis + filter;
        return "Hit ratio: %.1f%% (in process %,d, Redis %,d, Bloom filter %,d; MySQL %,d)"
                .formatted(100.0 * hits / (hits + mysql), local, redis, filter, mysql);
    }

    private static long sum(List<JsonNode> counts, String level) {
        return counts.stream().mapToLong(reads -> reads.path(level).asLong()).sum();
    }
}
