package dev.hotcart.loadtest.replay;

import dev.hotcart.loadtest.LoadTestException;

final class MalformedRow extends LoadTestException {

    MalformedRow(long number, String cause) {
        super("Row %d: %s. Nothing was sent.".formatted(number, cause));
    }
}
