package dev.hotcart.customer.link;

import dev.hotcart.common.Sha256;
import dev.hotcart.common.mysql.Purge;
import dev.hotcart.customer.LinkRequested;
import java.time.Clock;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Repository;

/** The hashes of the tokens that have been mailed. Whoever adds or uses one holds its customer's row. */
@Repository
public class LinkTable {
    private static final int ROWS_PER_PURGE = 5_000;

    private final JdbcTemplate jdbc;
    private final Clock clock;

    LinkTable(JdbcTemplate jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    public void deletePasswordLinksOf(long customerId) {
        jdbc.update("DELETE FROM customer_link WHERE customer_id = ? AND sets_password", customerId);
    }

    public void deleteAllOf(long customerId) {
        jdbc.update("DELETE FROM customer_link WHERE customer_id = ?", customerId);
    }

    void deleteVerificationLinksOf(long customerId) {
        jdbc.update("DELETE FROM customer_link WHERE customer_id = ? AND NOT sets_password", customerId);
    }

    void insert(LinkRequested.Link link, long customerId, boolean setsPassword) {
        jdbc.update(
                "INSERT INTO customer_link (id, customer_id, sets_password, expires_at) VALUES (?, ?, ?, ?)",
                Sha256.hexOf(link.token()),
                customerId,
                setsPassword,
                link.expiresAt());
    }

    Optional<Long> customerOf(String token, boolean setsPassword) {
        return jdbc
                .query(
                        "SELECT customer_id FROM customer_link WHERE id = ? AND sets_password = ? AND expires_at > ?",
                        (row, _) -> row.getLong(1),
                        Sha256.hexOf(token),
                        setsPassword,
                        clock.instant())
                .stream()
                .findFirst();
    }

    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.MINUTES)
    void purgeExpired() {
        Purge.inSlices(
                ROWS_PER_PURGE,
                rows -> jdbc.update("DELETE FROM customer_link WHERE expires_at < ? LIMIT ?", clock.instant(), rows));
    }
}
