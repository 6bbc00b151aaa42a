package dev.hotcart.outbox.call;

import dev.hotcart.common.Ids;
import dev.hotcart.common.capacity.Pace;
import dev.hotcart.common.mysql.MultiRowInsert;
import dev.hotcart.common.mysql.Transactions;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Due times are on the shop's clock. Claims are on MySQL's, which all instances share. */
@Repository
public class CallTable {
    record Claimed(long id, String payload, int failures, int unfinished) {}

    private static final int CLAIM_SECONDS = 10;
    private static final int MAX_ERROR_LENGTH = 400;
    private static final String DUE = """
            SELECT id, payload, failures, unfinished FROM outbox_call FORCE INDEX (by_due_time)
            WHERE queue = ? AND due_at <= ? ORDER BY due_at LIMIT ?""";

    private final Map<String, Pace> paces = new ConcurrentHashMap<>();
    private final JdbcTemplate template;
    private final JdbcClient jdbc;
    private final Transactions transactions;
    private final Ids ids;
    private final Clock clock;

    CallTable(JdbcTemplate template, JdbcClient jdbc, Transactions transactions, Ids ids, Clock clock) {
        this.template = template;
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.ids = ids;
        this.clock = clock;
    }

    public void insert(String queue, List<String> payloads, Instant dueAt) {
        MultiRowInsert insert = new MultiRowInsert("outbox_call (id, queue, payload, created_at, due_at)");
        payloads.forEach(payload -> insert.add(ids.next(), queue, payload, clock.instant(), dueAt));
        insert.execute(template);
        Transactions.afterCommit(paceOf(queue)::wake);
    }

    public void wake(String queue, long id, String payload) {
        Instant now = clock.instant();
        template.update("""
                INSERT INTO outbox_call (id, queue, payload, created_at, due_at) VALUES (?, ?, ?, ?, ?) AS new
                ON DUPLICATE KEY UPDATE woken = outbox_call.claimed_until IS NOT NULL,
                    due_at = IF(outbox_call.claimed_until IS NULL, new.due_at, NULL)""", id, queue, payload, now, now);
        Transactions.afterCommit(paceOf(queue)::wake);
    }

    /** Calls that another instance records, or that fall due later, are found by the slow poll. */
    Pace paceOf(String queue) {
        return paces.computeIfAbsent(queue, _ -> new Pace(Duration.ofMillis(250), Duration.ofSeconds(1)));
    }

    List<Claimed> claim(String queue, int rows) {
        // An idle queue costs one read, and no transaction.
        if (select(DUE, queue, 1).isEmpty()) {
            return List.of();
        }
        return transactions.call(() -> {
            List<Claimed> calls = select(DUE + " FOR UPDATE SKIP LOCKED", queue, rows);
            // Counted now, because an instance that a call kills can record nothing.
            hold(calls.stream().map(Claimed::id).toList(), 1, "TRUE");
            return calls;
        });
    }

    void renew(Collection<Long> callIds) {
        hold(callIds, 0, "claimed_until IS NOT NULL");
    }

    List<Long> expiredClaims() {
        return template.query(
                "SELECT id FROM outbox_call WHERE claimed_until < UTC_TIMESTAMP(3)", (row, _) -> row.getLong(1));
    }

    void freeIfExpired(long id) {
        template.update(
                "UPDATE outbox_call SET claimed_until = NULL, due_at = created_at WHERE id = ? AND claimed_until < UTC_TIMESTAMP(3)",
                id);
    }

    /** @param dueAt null parks the call. One that was woken meanwhile is due now instead */
    void putBack(long id, @Nullable Instant dueAt, int failures, @Nullable String error) {
        jdbc.sql(
                        "UPDATE outbox_call SET claimed_until = NULL, unfinished = 0, due_at = IF(woken, ?, ?), woken = FALSE, failures = ?, error = LEFT(?, ?) WHERE id = ?")
                .param(clock.instant())
                .param(dueAt)
                .param(failures)
                .param(error)
                .params(MAX_ERROR_LENGTH, id)
                .update();
    }

    void finish(long id) {
        if (template.update("DELETE FROM outbox_call WHERE id = ? AND NOT woken", id) == 0) {
            putBack(id, clock.instant(), 0, null);
        }
    }

    void delete(long id) {
        template.update("DELETE FROM outbox_call WHERE id = ?", id);
    }

    boolean hasWork(String queue) {
        return jdbc.sql("""
                SELECT EXISTS (SELECT 1 FROM outbox_call WHERE queue = :queue AND due_at <= :now)
                    OR EXISTS (SELECT 1 FROM outbox_call WHERE queue = :queue AND claimed_until IS NOT NULL)""")
                .param("queue", queue)
                .param("now", clock.instant())
                .query(Boolean.class)
                .single();
    }

    private List<Claimed> select(String sql, String queue, int rows) {
        return template.query(sql, new DataClassRowMapper<>(Claimed.class), queue, clock.instant(), rows);
    }

    private void hold(Collection<Long> callIds, int begun, String condition) {
        if (!callIds.isEmpty()) {
            jdbc.sql(
                            "UPDATE outbox_call SET due_at = NULL, unfinished = unfinished + :begun, claimed_until = UTC_TIMESTAMP(3) + INTERVAL :seconds SECOND WHERE id IN (:ids) AND "
                                    + condition)
                    .param("seconds", CLAIM_SECONDS)
                    .param("begun", begun)
                    .param("ids", callIds)
                    .update();
        }
    }
}
