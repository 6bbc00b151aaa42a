package dev.hotcart.stripe.checkout;

import dev.hotcart.common.mysql.Placeholders;
import dev.hotcart.stripe.client.IfStripeIsOn;
import dev.hotcart.stripe.client.ShopMark;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Repository;

@Repository
@IfStripeIsOn
class OrderSessions {
    /** The migration explains each field. */
    record Row(
            long orderId,
            int attempt,
            Instant startedAt,
            Instant triedAt,
            @Nullable String sessionId,
            @Nullable String url,
            boolean finished) {}

    private final JdbcTemplate jdbc;
    private final Clock clock;
    private final ShopMark mark;

    OrderSessions(JdbcTemplate jdbc, Clock clock, ShopMark mark) {
        this.jdbc = jdbc;
        this.clock = clock;
        this.mark = mark;
    }

    Optional<Row> find(long orderId) {
        return jdbc
                .query(
                        "SELECT * FROM stripe_session WHERE order_id = ? AND " + mark.ownRows(),
                        new DataClassRowMapper<>(Row.class),
                        orderId)
                .stream()
                .findFirst();
    }

    List<Long> unfinishedAmong(List<Long> orderIds) {
        return jdbc.query(
                "SELECT order_id FROM stripe_session WHERE NOT finished AND " + mark.ownRows() + " AND order_id IN ("
                        + Placeholders.of(orderIds.size()) + ")",
                (row, _) -> row.getLong(1),
                orderIds.toArray());
    }

    /** Returns whether this is the order's first try. */
    boolean noteTry(long orderId) {
        Instant now = clock.instant();
        jdbc.update("DELETE FROM stripe_session WHERE order_id = ? AND NOT " + mark.ownRows(), orderId);
        return jdbc.update("UPDATE stripe_session SET tried_at = ? WHERE order_id = ?", now, orderId) == 0
                && jdbc.update(
                                "INSERT IGNORE INTO stripe_session (order_id, started_at, tried_at, askable_at, shop_id) VALUES (?, ?, ?, ?, ?)",
                                orderId,
                                now,
                                now,
                                now,
                                mark.forRows())
                        == 1;
    }

    void store(Row seen, String sessionId, @Nullable String url) {
        jdbc.update(
                "UPDATE stripe_session SET session_id = ?, url = ? WHERE order_id = ? AND attempt = ? AND session_id IS NULL",
                sessionId,
                url,
                seen.orderId(),
                seen.attempt());
    }

    /** Forgets the session that was seen, if any, and moves on to a new key. */
    void nextAttempt(Row seen) {
        jdbc.update(
                "UPDATE stripe_session SET attempt = attempt + 1, session_id = NULL, url = NULL WHERE order_id = ? AND attempt = ? AND session_id <=> ?",
                seen.orderId(),
                seen.attempt(),
                seen.sessionId());
    }

    void finish(long orderId) {
        jdbc.update("UPDATE stripe_session SET finished = TRUE WHERE order_id = ?", orderId);
    }

    /** Empty if there is nothing to ask about, or a call is owed already. */
    Optional<Instant> askableAt(long orderId) {
        return jdbc
                .query(
                        "SELECT askable_at FROM stripe_session WHERE order_id = ? AND url IS NOT NULL AND NOT finished AND askable_at IS NOT NULL AND "
                                + mark.ownRows(),
                        (row, _) -> row.getTimestamp(1).toInstant(),
                        orderId)
                .stream()
                .findFirst();
    }

    boolean claimAsking(long orderId) {
        return jdbc.update(
                        "UPDATE stripe_session SET askable_at = NULL WHERE order_id = ? AND askable_at IS NOT NULL",
                        orderId)
                == 1;
    }

    void allowAskingFrom(long orderId, Instant time) {
        jdbc.update("UPDATE stripe_session SET askable_at = ? WHERE order_id = ?", time, orderId);
    }
}
