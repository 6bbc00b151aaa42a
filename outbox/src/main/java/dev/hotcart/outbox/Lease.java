package dev.hotcart.outbox;

import java.time.Duration;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Elects one instance for a job, on one thread. The lease runs out on MySQL's clock, so a dead or frozen holder is
 * replaced within seconds. For a moment there can be two holders, which the job must tolerate.
 */
public final class Lease {
    private static final Duration LENGTH = Duration.ofSeconds(4);
    private static final Duration ASK_EVERY = Duration.ofSeconds(1);

    private final String owner = UUID.randomUUID().toString();
    private final JdbcClient jdbc;
    private final String claim;
    private long askAgainAtNanos = System.nanoTime();
    private boolean held;

    /** @param table has one row, with the id 1, an {@code owner} and an {@code expires_at} */
    public Lease(JdbcClient jdbc, String table) {
        this.jdbc = jdbc;
        this.claim = """
                UPDATE %s SET owner = :owner, expires_at = UTC_TIMESTAMP(3) + INTERVAL :seconds SECOND
                WHERE id = 1 AND (owner = :owner OR expires_at < UTC_TIMESTAMP(3))""".formatted(table);
    }

    public boolean isHeld() {
        if (System.nanoTime() - askAgainAtNanos >= 0) {
            held = jdbc.sql(claim)
                            .param("owner", owner)
                            .param("seconds", LENGTH.toSeconds())
                            .update()
                    == 1;
            askAgainAtNanos = System.nanoTime() + ASK_EVERY.toNanos();
        }
        return held;
    }
}
