package dev.hotcart.customer.session;

import dev.hotcart.common.Sha256;
import dev.hotcart.common.mysql.MultiRowInsert;
import dev.hotcart.common.mysql.Purge;
import dev.hotcart.customer.security.Role;
import dev.hotcart.redis.CacheSource;
import dev.hotcart.redis.Versioned;
import java.time.Clock;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Repository;

@Repository
class SessionTable implements CacheSource<Session> {

    /** A session has only two versions. */
    private static final long STARTED = 1;

    static final long ENDED = 2;

    private static final int ROWS_PER_PURGE = 5_000;

    private final JdbcTemplate template;
    private final JdbcClient jdbc;
    private final Clock clock;

    SessionTable(JdbcTemplate template, JdbcClient jdbc, Clock clock) {
        this.template = template;
        this.jdbc = jdbc;
        this.clock = clock;
    }

    static String idOf(String token) {
        return Sha256.hexOf(token);
    }

    @Override
    public Map<String, Versioned<Session>> load(Collection<String> ids) {
        Map<String, Versioned<Session>> sessions = new HashMap<>();
        jdbc.sql("""
                        SELECT id, customer_id, expires_at, ended,
                               (SELECT role FROM customer c WHERE c.id = customer_id AND email_verified) AS role
                        FROM customer_session WHERE id IN (:ids)""").param("ids", ids).query(row -> {
            String role = row.getString("role");
            Session session = new Session(
                    row.getLong("customer_id"),
                    row.getTimestamp("expires_at").toInstant(),
                    role == null ? null : Role.valueOf(role));
            sessions.put(
                    row.getString("id"),
                    row.getBoolean("ended") ? new Versioned<>(ENDED, null) : new Versioned<>(STARTED, session));
        });
        return sessions;
    }

    void insert(List<Login> logins) {
        MultiRowInsert insert = new MultiRowInsert("customer_session (id, customer_id, expires_at)");
        logins.forEach(login -> insert.add(idOf(login.token()), login.customerId(), login.expiresAt()));
        insert.execute(template);
    }

    List<String> openIdsOf(long customerId) {
        return template.query(
                "SELECT id FROM customer_session WHERE customer_id = ? AND NOT ended",
                (row, _) -> row.getString(1),
                customerId);
    }

    int end(List<String> ids) {
        return jdbc.sql("UPDATE customer_session SET ended = TRUE WHERE id IN (:ids) AND NOT ended")
                .param("ids", ids)
                .update();
    }

    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.MINUTES)
    void purgeExpired() {
        Purge.inSlices(
                ROWS_PER_PURGE,
                rows -> template.update(
                        "DELETE FROM customer_session WHERE expires_at < ? LIMIT ?", clock.instant(), rows));
    }
}
