package dev.hotcart.loadtest.api;

import dev.hotcart.loadtest.LoadTestException;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;

/** The connection failed or timed out, so the request may or may not have taken effect. */
public final class NoAnswer extends LoadTestException {

    NoAnswer(URI url, IOException cause) {
        super(
                "No shop answers at %s (%s)."
                        .formatted(url, cause instanceof ConnectException ? "cannot connect" : cause.getMessage()),
                cause);
    }
}
