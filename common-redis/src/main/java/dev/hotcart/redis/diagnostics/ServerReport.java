package dev.hotcart.redis.diagnostics;

import java.time.Instant;
import java.util.List;

/**
 * One Redis master.
 *
 * @param maxMemoryBytes 0 when it has no limit
 * @param scannedKeys how many keys were sampled for {@code biggestKeys}
 */
record ServerReport(
        String address,
        long usedMemoryBytes,
        long maxMemoryBytes,
        long keys,
        int scannedKeys,
        List<BigKey> biggestKeys,
        List<SlowCommand> slowLog,
        List<String> warnings) {

    record BigKey(String key, long bytes) {}

    /** Only the command's name: its arguments may be customers' data. */
    record SlowCommand(Instant at, long micros, String command) {}
}
