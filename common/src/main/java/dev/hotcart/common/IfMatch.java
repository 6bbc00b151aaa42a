package dev.hotcart.common;

import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;

/** The {@code If-Match} header of an edit: the ETag or version that its sender read. Without one, any version will do. */
public record IfMatch(@Nullable String header) {
    /** An ETag may go on after the version, for what changes with no edit. */
    private static final Pattern VERSION = Pattern.compile("\"?(\\d+)(-\\w+)?\"?");

    /** A 200 whose ETag is the version. */
    public static <T> ResponseEntity<T> tagged(T resource, ToLongFunction<T> version) {
        return ResponseEntity.ok()
                .eTag(Long.toString(version.applyAsLong(resource)))
                .body(resource);
    }

    /** Call it under the resource's lock. Returns {@code version}. */
    public long require(long version) {
        if (header != null && Stream.of(header.split(",", -1)).noneMatch(tag -> matches(tag.strip(), version))) {
            throw new Problem(
                            HttpStatus.PRECONDITION_FAILED,
                            "version-changed",
                            "This has changed since it was read. Read it again.")
                    .with("version", version);
        }
        return version;
    }

    private static boolean matches(String tag, long version) {
        Matcher parts = VERSION.matcher(tag);
        return tag.equals("*") || (parts.matches() && parts.group(1).equals(Long.toString(version)));
    }
}
