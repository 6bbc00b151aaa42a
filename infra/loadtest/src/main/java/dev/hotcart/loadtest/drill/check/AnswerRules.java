package dev.hotcart.loadtest.drill.check;

import dev.hotcart.loadtest.drill.history.Call;
import dev.hotcart.loadtest.drill.history.Request;
import java.time.Duration;

/** P9: whatever is wrong, a running instance answers quickly, and says when to try again. */
record AnswerRules(Evidence evidence, Verdict verdict) {

    private static final Duration QUICKLY = Duration.ofSeconds(5);

    void check() {
        evidence.history().of(Request.class).forEach(call -> {
            if (call.status() != Call.NO_ANSWER) {
                verdict.expect(isProper(call), "P9", "an improper answer", call);
            }
            boolean isQuick = call.status() != Call.NO_ANSWER && call.took().compareTo(QUICKLY) <= 0;
            verdict.expect(
                    isQuick || evidence.timeline().hadInstanceAway(call, QUICKLY), "P9", "no quick answer", call);
        });
    }

    private static boolean isProper(Call<?> call) {
        return switch (call.status()) {
            case 200, 201, 409 -> true;
            case 429, 503 -> call.hasRetryAfter();
            default -> false;
        };
    }
}
