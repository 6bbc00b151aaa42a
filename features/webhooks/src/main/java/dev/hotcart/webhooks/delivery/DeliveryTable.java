package dev.hotcart.webhooks.delivery;

import dev.hotcart.common.Ids;
import dev.hotcart.common.Paging;
import dev.hotcart.common.mysql.MultiRowInsert;
import dev.hotcart.webhooks.delivery.Delivery.State;
import dev.hotcart.webhooks.http.Outcome;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.SimplePropertyRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

@Repository
class DeliveryTable {

    record Waiting(long id, long eventId, String payload, Instant dueAt, int attempts) {}

    private static final String SELECT = """
            SELECT d.*, e.type FROM webhook_delivery d STRAIGHT_JOIN webhook_event e ON e.id = d.event_id
            WHERE d.webhook_id = ?
            """;
    private static final String RESTART =
            "UPDATE webhook_delivery SET state = 'PENDING', attempts = 0, due_at = ? WHERE webhook_id = ?";

    private final JdbcTemplate template;
    private final JdbcClient jdbc;
    private final Ids ids;
    private final Clock clock;

    DeliveryTable(JdbcTemplate template, JdbcClient jdbc, Ids ids, Clock clock) {
        this.template = template;
        this.jdbc = jdbc;
        this.ids = ids;
        this.clock = clock;
    }

    void insertIfNew(long webhookId, List<EventTable.Row> events) {
        Instant now = clock.instant();
        MultiRowInsert insert =
                new MultiRowInsert("webhook_delivery (id, webhook_id, event_id, state, created_at, due_at)");
        events.forEach(event -> insert.add(ids.next(), webhookId, event.id(), State.PENDING.name(), now, now));
        insert.executeOrUpdate(template, "id = webhook_delivery.id");
    }

    /** The one that falls due first, which may be in the future. */
    Optional<Waiting> next(long webhookId) {
        return jdbc.sql("""
                SELECT d.id, d.event_id, e.payload, d.due_at, d.attempts
                FROM webhook_delivery d FORCE INDEX (by_due_time) STRAIGHT_JOIN webhook_event e ON e.id = d.event_id
                WHERE d.webhook_id = ? AND d.state = 'PENDING' ORDER BY d.due_at, d.id LIMIT 1""").param(webhookId).query(Waiting.class).optional();
    }

    /** It is dropped if an admin has asked meanwhile to send the delivery again. */
    void noteAttempt(Waiting delivery, Outcome outcome, State state, @Nullable Instant dueAt) {
        jdbc.sql("""
                UPDATE webhook_delivery SET due_at = ?, status = ?, error = ?, state = ?, attempted_at = ?, attempts = attempts + 1
                WHERE id = ? AND due_at = ?""")
                .param(dueAt)
                .param(outcome.status())
                .param(outcome.error())
                .params(state.name(), clock.instant(), delivery.id(), delivery.dueAt())
                .update();
    }

    void restart(long webhookId, long id) {
        template.update(RESTART + " AND id = ?", clock.instant(), webhookId, id);
    }

    /** Of those whose last attempt failed. Returns how many. */
    int restartFailed(long webhookId, int rows) {
        return template.update(
                RESTART + " AND state IN ('PENDING', 'FAILED') AND attempts > 0 LIMIT ?",
                clock.instant(),
                webhookId,
                rows);
    }

    Optional<Delivery> find(long webhookId, long id) {
        return jdbc.sql(SELECT + "AND d.id = ?")
                .params(webhookId, id)
                .query(Delivery.class)
                .optional();
    }

    List<Delivery> newest(long webhookId, @Nullable State state, Paging paging) {
        return jdbc.sql(SELECT + "AND d.state = COALESCE(?, d.state) AND d.id < ? ORDER BY d.id DESC LIMIT ?")
                .param(webhookId)
                .param(state == null ? null : state.name())
                .params(paging.beforeId(), paging.rowsToRead())
                .query(new SimplePropertyRowMapper<>(Delivery.class))
                .list();
    }
}
