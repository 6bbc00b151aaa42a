package dev.hotcart.common;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The {@code Idempotency-Key} header, which counts only together with its sender. */
public record IdempotencyKey(long callerId, String value) {

    public static final String HEADER = "Idempotency-Key";

    private static final Pattern VALID = Pattern.compile("\\P{Cntrl}{1,255}");
    private static final Pattern ESCAPE = Pattern.compile("\\\\([\"\\\\])");

    public static IdempotencyKey parse(Caller caller, @Nullable String header) {
        if (header == null) {
            throw Problem.invalid(HEADER, "is a required header: send a new random value for each new request");
        }
        boolean quoted = header.length() >= 2 && header.startsWith("\"") && header.endsWith("\"");
        String value = quoted
                ? ESCAPE.matcher(header.substring(1, header.length() - 1)).replaceAll("$1")
                : header;
        if (!VALID.matcher(value).matches()) {
            throw Problem.invalid(HEADER, "must be 1 to 255 printable characters");
        }
        return new IdempotencyKey(caller.id(), value);
    }

    public static Problem reused() {
        return Problem.unprocessable(
                "idempotency-key-reused", "This Idempotency-Key was used for a different request.");
    }
}
