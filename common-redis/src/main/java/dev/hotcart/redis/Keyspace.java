package dev.hotcart.redis;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.redisson.config.NameMapper;

/**
 * Where an instance's keys and channels are in Redis. The shop's have their plain names.
 *
 * @param lifetime if set, no key outlives its last write by more than this
 */
public record Keyspace(String prefix, @Nullable Duration lifetime) implements NameMapper {

    static final Keyspace OF_THE_SHOP = new Keyspace("", null);

    @Override
    public String map(String name) {
        return prefix.isEmpty() ? name : prefix + name;
    }

    @Override
    public String unmap(String name) {
        return name.startsWith(prefix) ? name.substring(prefix.length()) : name;
    }

    /** The same script also sets the lifetime, so no crash can come between the two. */
    String confine(String script) {
        return lifetime == null ? script : """
                local answer = (function() %s
                end)()
                for _, key in ipairs(KEYS) do redis.call('PEXPIRE', key, %d, 'LT') end
                return answer""".formatted(script, lifetime.toMillis());
    }
}
