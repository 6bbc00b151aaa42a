package dev.hotcart.common.mysql;

import static java.util.Objects.requireNonNull;

import dev.hotcart.common.Ids;
import java.time.Clock;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.GeneratedKeyHolder;
import org.springframework.jdbc.support.KeyHolder;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Keeps the node part of this instance's ids to itself. Each start takes the next number, and passes over those whose node
 * a running instance has. Otherwise two events could share an id, and a consumer would drop the second as a repeat.
 */
@Component
public class NodeNumber {

    private final JdbcTemplate jdbc;
    private volatile long number;

    NodeNumber(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
        this.number = takeFree();
    }

    @Bean
    Ids ids(Clock clock) {
        return new Ids(clock, () -> number);
    }

    /** An instance that was away for ten minutes may have lost its number. */
    @Scheduled(fixedDelay = 10_000)
    public void renew() {
        if (jdbc.update("UPDATE instance_start SET seen_at = UTC_TIMESTAMP(3) WHERE number = ?", number) == 0) {
            number = takeFree();
        }
    }

    private long takeFree() {
        jdbc.update("DELETE FROM instance_start WHERE seen_at < UTC_TIMESTAMP(3) - INTERVAL 10 MINUTE");
        for (int tries = 0; tries < Ids.NODES; tries++) {
            KeyHolder key = new GeneratedKeyHolder();
            JdbcClient.create(jdbc)
                    .sql("INSERT INTO instance_start (seen_at) VALUES (UTC_TIMESTAMP(3))")
                    .update(key);
            long next = requireNonNull(key.getKey()).longValue();
            String holders = "SELECT COUNT(*) FROM instance_start WHERE number % ? = ?";
            if (requireNonNull(jdbc.queryForObject(holders, Long.class, Ids.NODES, next % Ids.NODES)) == 1) {
                return next;
            }
            jdbc.update("DELETE FROM instance_start WHERE number = ?", next);
        }
        throw new IllegalStateException("All " + Ids.NODES + " node numbers have been in use in the last ten minutes");
    }
}
