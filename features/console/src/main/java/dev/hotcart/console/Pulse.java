package dev.hotcart.console;

import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.Map;

/** Totals since one instance started. Two readings of the same instance give rates. */
record Pulse(
        @Schema(description = "New at each start") String instance,
        Instant at,
        long orders,
        long refusals,
        long batches,

        @Schema(description = "The requests in those batches")
        long batchedRequests,

        @Schema(description = "By the level that answered: local, redis, filter or mysql")
        Map<String, Long> cacheReads,

        @Schema(description = "Of the whole shop, now") long outboxBacklog) {}
