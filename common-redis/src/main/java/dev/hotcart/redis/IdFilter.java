package dev.hotcart.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.common.Sha256;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import org.redisson.client.codec.ByteArrayCodec;

/**
 * A Bloom filter over time-ordered ids that never hides one. It is built whole, stored in one step, and speaks only for
 * ids below its watermark. So nothing is ever added to it, and a missing or old filter merely says "maybe".
 */
public final class IdFilter {

    private static final LuaScript<Long> CHECK = LuaScript.answeringNumber(IdFilter.class, "filter-check.lua");
    private static final LuaScript<Long> STORE = LuaScript.answeringNumber(IdFilter.class, "filter-store.lua");

    /** These two give about one false "maybe" in 1,400. */
    private static final int BITS_PER_ID = 16;

    private static final int HASHES = 7;
    private static final int MIN_BITS = 1 << 13;

    private final Redis redis;
    private final List<String> keys;

    public IdFilter(Redis redis, String name) {
        this.redis = redis;
        this.keys = List.of("{" + name + "}:bits", "{" + name + "}:watermark");
    }

    public boolean mayContain(long id) {
        List<Object> arguments = new ArrayList<>(List.of(sortable(id)));
        Arrays.stream(hashes(id)).forEach(arguments::add);
        return Redis.orElse(() -> redis.run(CHECK, new LuaScript.Call(keys, arguments)) == 1, () -> true);
    }

    /** The watermark of the stored filter, if there is one. */
    public OptionalLong watermark() {
        return redis.call(client -> {
            String stored = client.<String>getBucket(keys.getLast()).get();
            boolean whole = stored != null && client.getBucket(keys.getFirst()).isExists();
            return whole ? OptionalLong.of(Long.parseLong(stored)) : OptionalLong.empty();
        });
    }

    /** {@code ids} must hold every id below {@code watermark} that exists, or ever will. */
    public void replace(long[] ids, long watermark) {
        byte[] bitmap = new byte[Math.max(MIN_BITS, ids.length * BITS_PER_ID) / Byte.SIZE];
        for (long id : ids) {
            for (long hash : hashes(id)) {
                long offset = hash % ((long) bitmap.length * Byte.SIZE);
                // Redis counts bits from the high end of each byte.
                bitmap[(int) (offset / Byte.SIZE)] |= (byte) (0x80 >> (offset % Byte.SIZE));
            }
        }
        List<byte[]> arguments = List.of(bitmap, sortable(watermark).getBytes(UTF_8));
        redis.call(client -> STORE.send(
                        client.getScript(ByteArrayCodec.INSTANCE),
                        redis.keyspace(),
                        new LuaScript.Call(keys, arguments))
                .toCompletableFuture()
                .join());
    }

    private static long[] hashes(long id) {
        ByteBuffer digest = ByteBuffer.wrap(Sha256.of(Long.toString(id)));
        return LongStream.generate(() -> Integer.toUnsignedLong(digest.getInt()))
                .limit(HASHES)
                .toArray();
    }

    /** Lua cannot hold 64 bits in a number, so it compares ids as text of one length. */
    private static String sortable(long id) {
        return String.format(Locale.ROOT, "%019d", id);
    }
}
