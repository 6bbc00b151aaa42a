package dev.hotcart.outbox.relay;

import java.time.Duration;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Elects one relay. The lease runs out on MySQL's clock, so a dead or frozen holder is replaced within seconds. */
@Component
class RelayLease {

    private static final Duration LENGTH = Duration.ofSeconds(4);
    private static final Duration ASK_EVERY = Duration.ofSeconds(1);

    private final String owner = UUID.randomUUID().toString();
    private final JdbcClient jdbc;
    private long askAgainAtNanos = System.nanoTime();
    private boolean held;

    RelayLease(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Two holders for a moment are harmless: each sends a key's events in order, so the second only repeats them. */
    boolean isHeld() {
        if (System.nanoTime() - askAgainAtNanos >= 0) {
            held = jdbc.sql("""
                    UPDATE outbox_lease SET owner = :owner, expires_at = UTC_TIMESTAMP(3) + INTERVAL :seconds SECOND
                    WHERE id = 1 AND (owner = :owner OR expires_at < UTC_TIMESTAMP(3))""")
                            .param("owner", owner)
                            .param("seconds", LENGTH.toSeconds())
                            .update()
                    == 1;
            askAgainAtNanos = System.nanoTime() + ASK_EVERY.toNanos();
        }
        return held;
    }
}
