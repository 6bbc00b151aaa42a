package dev.hotcart.app.compatibility;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.redisson.api.RScript;
import org.redisson.api.RedissonClient;
import org.redisson.client.codec.StringCodec;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.json.JsonMapper;

/** Redis's keys as the commands that make them, which unlike DUMP any version of Redis takes. A character is a byte. */
final class RedisDump {

    private record Command(String key, List<String> words) {}

    /** Briefer keys, such as token buckets and stock snapshots, hold Redis's own time, which no test can set. */
    private static final Duration SHORTEST_LIFE = Duration.ofSeconds(20);

    private static final JsonMapper JSON =
            JsonMapper.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();
    private static final String READ = """
            local key, commands = KEYS[1], {}
            local kind, life = redis.call('TYPE', key).ok, redis.call('PTTL', key)
            if life ~= -1 and life < tonumber(ARGV[1]) then
              return commands
            elseif kind == 'string' then
              commands[1] = {'SET', redis.call('GET', key)}
            elseif kind == 'hash' then
              commands[1] = {'HSET', unpack(redis.call('HGETALL', key))}
            elseif kind == 'list' then
              commands[1] = {'RPUSH', unpack(redis.call('LRANGE', key, 0, -1))}
            elseif kind == 'set' then
              commands[1] = {'SADD', unpack(redis.call('SMEMBERS', key))}
            elseif kind == 'zset' then
              for i, member in ipairs(redis.call('ZRANGE', key, 0, -1)) do
                commands[i] = {'ZADD', redis.call('ZSCORE', key, member), member}
              end
            else
              for i, entry in ipairs(redis.call('XRANGE', key, '-', '+')) do
                commands[i] = {'XADD', entry[1], unpack(entry[2])}
              end
            end
            if life > 0 then
              commands[#commands + 1] = {'PEXPIRE', string.format('%d', life)}
            end
            return commands""";
    private static final String WRITE = "redis.call(ARGV[1], KEYS[1], unpack(ARGV, 2))";

    private RedisDump() {}

    static void save(RedissonClient redis, Path file) throws IOException {
        save(redis, file, SHORTEST_LIFE);
    }

    static void save(RedissonClient redis, Path file, Duration shortestLife) throws IOException {
        Files.write(
                file,
                redis.getKeys()
                        .getKeysStream()
                        .sorted()
                        .flatMap(key -> commandsOf(key, redis, shortestLife))
                        .map(JSON::writeValueAsString)
                        .toList());
    }

    static void load(Path file, RedissonClient redis) {
        for (Command command :
                JSON.readerFor(Command.class).<Command>readValues(file).readAll()) {
            run(redis, WRITE, command.key(), RScript.ReturnType.VALUE, command.words());
        }
    }

    private static Stream<Command> commandsOf(String key, RedissonClient redis, Duration shortestLife) {
        Object commands = run(redis, READ, key, RScript.ReturnType.LIST, List.of("" + shortestLife.toMillis()));
        return ((List<?>) commands)
                .stream()
                        .map(words -> new Command(
                                key,
                                ((List<?>) words)
                                        .stream().map(String.class::cast).toList()));
    }

    private static Object run(
            RedissonClient redis, String script, String key, RScript.ReturnType answer, List<String> arguments) {
        return redis.getScript(new StringCodec(ISO_8859_1))
                .eval(key, RScript.Mode.READ_WRITE, script, answer, List.of(key), arguments.toArray());
    }
}
