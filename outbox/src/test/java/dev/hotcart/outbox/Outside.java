package dev.hotcart.outbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** A server that answers each call as the test says, and counts them. */
@Component
class Outside {
    static final String QUEUE = "test-calls";

    record Errand(String label) {}

    static final Map<String, Supplier<CallResult>> answers = new ConcurrentHashMap<>();
    static final List<String> calls = new CopyOnWriteArrayList<>();

    static int callsOf(String label) {
        return Collections.frequency(calls, label);
    }

    @Bean
    CallQueue<Errand> testCalls() {
        return new CallQueue<>(QUEUE, Errand.class, 4, 1_000, call -> {
            calls.add(call.data().label());
            assertThat(TransactionSynchronizationManager.isActualTransactionActive())
                    .isFalse();
            return answers.getOrDefault(call.data().label(), () -> CallResult.DONE)
                    .get();
        });
    }
}
