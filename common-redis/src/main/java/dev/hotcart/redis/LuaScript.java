package dev.hotcart.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import org.redisson.api.RFuture;
import org.redisson.api.RScript;
import org.redisson.api.RScriptAsync;
import org.springframework.core.io.ClassPathResource;

/** A script from a {@code .lua} file in its owner's package, with the type of its answer. */
public final class LuaScript<T> {

    /** The keys and arguments of one call. On Cluster the keys must share a hash tag. */
    public record Call(List<String> keys, List<?> arguments) {

        public static Call on(String key, Object... arguments) {
            return new Call(List.of(key), List.of(arguments));
        }
    }

    private static final Pattern COMMENT_OR_INDENT = Pattern.compile("(?m)^ *(--.*\\n)?");

    private final String source;
    private final RScript.ReturnType answer;

    private LuaScript(Class<?> owner, String file, RScript.ReturnType answer) {
        this.answer = answer;
        try {
            // The source travels with every call, so SCRIPT FLUSH or a failover cannot break a pipeline.
            this.source = COMMENT_OR_INDENT
                    .matcher(new ClassPathResource(file, owner).getContentAsString(UTF_8))
                    .replaceAll("");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static LuaScript<Long> answeringNumber(Class<?> owner, String file) {
        return new LuaScript<>(owner, file, RScript.ReturnType.LONG);
    }

    public static LuaScript<List<Long>> answeringNumbers(Class<?> owner, String file) {
        return new LuaScript<>(owner, file, RScript.ReturnType.LIST);
    }

    public static LuaScript<List<String>> answeringStrings(Class<?> owner, String file) {
        return new LuaScript<>(owner, file, RScript.ReturnType.LIST);
    }

    RFuture<T> send(RScriptAsync scripts, Keyspace keyspace, Call call) {
        return scripts.evalAsync(
                call.keys().getFirst(),
                RScript.Mode.READ_WRITE,
                keyspace.confine(source),
                answer,
                List.copyOf(call.keys()),
                call.arguments().toArray());
    }
}
