package dev.hotcart.fakestripe;

import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

record Reply(int status, String body) {
    /** Carries an error out of the ledger. */
    static final class Refusal extends RuntimeException {
        final transient Reply reply;

        Refusal(int status, String code, String message) {
            super(message, null, false, false);
            this.reply = error(status, "invalid_request_error", code, message);
        }
    }

    static final Reply SERVER_ERROR = error(500, "api_error", "", "An unknown error occurred");
    static final Reply RATE_LIMITED = error(429, "invalid_request_error", "rate_limit", "Too many requests");

    static Reply of(Object body) {
        return new Reply(200, JsonMapper.shared().writeValueAsString(body));
    }

    static Reply error(int status, String type, String code, String message) {
        return new Reply(
                status,
                JsonMapper.shared()
                        .writeValueAsString(Map.of("error", Map.of("type", type, "code", code, "message", message))));
    }
}
