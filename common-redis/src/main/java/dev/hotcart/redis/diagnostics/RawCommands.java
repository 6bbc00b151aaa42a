package dev.hotcart.redis.diagnostics;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.redisson.client.RedisConnection;
import org.redisson.client.codec.StringCodec;
import org.redisson.client.protocol.RedisCommand;
import org.redisson.client.protocol.RedisCommands;
import org.redisson.client.protocol.decoder.ObjectListReplayDecoder;

/** The diagnostic commands that go to one particular server. */
record RawCommands(RedisConnection connection) {

    private static final RedisCommand<List<Object>> SCAN = new RedisCommand<>("SCAN", new ObjectListReplayDecoder<>());
    private static final RedisCommand<List<Object>> SLOWLOG =
            new RedisCommand<>("SLOWLOG", "GET", new ObjectListReplayDecoder<>());

    private static final int KEYS_PER_STEP = 250;
    private static final int MAX_STEPS = 40;
    private static final Duration PAUSE_BETWEEN_STEPS = Duration.ofMillis(5);

    /** Measures up to about 10,000 keys, in steps small enough that no other command waits noticeably. */
    List<ServerReport.BigKey> sampleKeySizes() {
        List<ServerReport.BigKey> sample = new ArrayList<>();
        Object cursor = "0";
        for (int step = 0; step < MAX_STEPS; step++) {
            List<Object> answer = connection.sync(StringCodec.INSTANCE, SCAN, cursor, "COUNT", KEYS_PER_STEP);
            for (Object key : (List<?>) answer.getLast()) {
                Long bytes = connection.sync(StringCodec.INSTANCE, RedisCommands.MEMORY_USAGE, key);
                sample.add(new ServerReport.BigKey(key.toString(), requireNonNullElse(bytes, 0L)));
            }
            cursor = answer.getFirst();
            if (cursor.equals("0")) {
                break;
            }
            LockSupport.parkNanos(PAUSE_BETWEEN_STEPS.toNanos());
        }
        return sample;
    }

    List<ServerReport.SlowCommand> slowLog() {
        List<List<Object>> entries = connection.sync(StringCodec.INSTANCE, SLOWLOG, 10);
        return entries.stream()
                .map(entry -> new ServerReport.SlowCommand(
                        Instant.ofEpochSecond((Long) entry.get(1)),
                        (Long) entry.get(2),
                        ((List<?>) entry.get(3)).getFirst().toString()))
                .toList();
    }
}
