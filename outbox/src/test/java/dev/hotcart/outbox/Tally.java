package dev.hotcart.outbox;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** A consumer that writes each event to MySQL, and fails when told to. */
@Component
class Tally {

    @EventType("test.counted")
    record Counted(String label) {}

    final Map<String, RuntimeException> failures = new ConcurrentHashMap<>();
    final AtomicInteger failed = new AtomicInteger();

    @Bean
    EventConsumer<Counted> tallyConsumer(JdbcClient jdbc) {
        jdbc.sql("CREATE TABLE IF NOT EXISTS tally (position SERIAL, event_key VARCHAR(64), label VARCHAR(64))")
                .update();
        return new EventConsumer<>(
                "tally",
                List.of(Counted.class),
                events -> events.forEach(event -> {
                    jdbc.sql("INSERT INTO tally (event_key, label) VALUES (?, ?)")
                            .params(event.key(), event.data().label())
                            .update();
                    RuntimeException failure = failures.get(event.data().label());
                    if (failure != null) {
                        failed.incrementAndGet();
                        throw failure;
                    }
                }));
    }
}
