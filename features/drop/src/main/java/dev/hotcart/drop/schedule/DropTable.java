package dev.hotcart.drop.schedule;

import dev.hotcart.catalog.DropTerms;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import tools.jackson.databind.json.JsonMapper;

@Repository
public class DropTable {
    private final JdbcClient jdbc;
    private final JsonMapper json;

    DropTable(JdbcClient jdbc, JsonMapper json) {
        this.jdbc = jdbc;
        this.json = json;
    }

    public Drop get(long id) {
        return one("WHERE id = ?", id);
    }

    /** Until the transaction ends. */
    public Drop lock(long id) {
        return one("WHERE id = ? FOR UPDATE", id);
    }

    /** The draws and lines that may still have waiting entries, but for those that neither start nor end by this time. */
    public List<Drop> unfinishedBy(Instant time) {
        return select("WHERE finished = FALSE AND LEAST(starts_at, ends_at) <= ?", time);
    }

    public void countEntries(long id, int added, int late) {
        jdbc.sql("UPDATE product_drop SET entries = entries + ?, late_entries = late_entries + ? WHERE id = ?")
                .params(added, late, id)
                .update();
    }

    public void serveUpTo(long id, long position) {
        jdbc.sql("UPDATE product_drop SET serving = GREATEST(serving, ?) WHERE id = ?")
                .params(position, id)
                .update();
    }

    public void markFinished(long id) {
        jdbc.sql("UPDATE product_drop SET finished = TRUE WHERE id = ?")
                .param(id)
                .update();
    }

    /** No other draw can be scheduled until the transaction ends. */
    long countOtherUnfinished(long id) {
        jdbc.sql("SELECT id FROM drop_schedule_lock FOR UPDATE").query().listOfRows();
        return jdbc.sql("SELECT COUNT(*) FROM product_drop WHERE finished = FALSE AND id != ?")
                .param(id)
                .query(Long.class)
                .single();
    }

    List<Long> idsNotEndedBy(Instant time, int skipped, int most) {
        return jdbc.sql("SELECT id FROM product_drop WHERE ends_at > ? ORDER BY id LIMIT ? OFFSET ?")
                .params(time, most, skipped)
                .query((row, _) -> row.getLong(1))
                .list();
    }

    List<Drop> newest(Paging paging) {
        return select("WHERE id < ? ORDER BY id DESC LIMIT ?", paging.beforeId(), paging.rowsToRead());
    }

    /** A drop that exists goes to its next version. */
    void save(long id, DropDraft draft, Lottery lottery) {
        DropTerms terms = draft.toTerms(id);
        jdbc.sql("""
                INSERT INTO product_drop (id, name, mode, skus, starts_at, ends_at, limit_per_customer, pay_within_seconds,
                    accounts_created_before, turn_seconds, invited_only, beacon_round, seed, finished, version)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 1) AS new
                ON DUPLICATE KEY UPDATE name = new.name, mode = new.mode, skus = new.skus, starts_at = new.starts_at,
                    ends_at = new.ends_at, limit_per_customer = new.limit_per_customer, pay_within_seconds = new.pay_within_seconds,
                    accounts_created_before = new.accounts_created_before,
                    turn_seconds = new.turn_seconds, invited_only = new.invited_only, beacon_round = new.beacon_round,
                    seed = new.seed, finished = new.finished, version = product_drop.version + 1""")
                .params(id, terms.name(), terms.mode().name(), json.writeValueAsString(draft.skus()))
                .params(terms.startsAt(), terms.endsAt(), terms.limitPerCustomer())
                .param(terms.payWithinSeconds())
                .param(terms.accountsCreatedBefore())
                .params(draft.turn().toSeconds(), draft.byInvitation())
                .param(lottery.beaconRound())
                .param(lottery.seed() == null ? null : lottery.seed().hex())
                .param(terms.mode() == DropTerms.Mode.OPEN)
                .update();
    }

    void close(long id, boolean isDrawn) {
        jdbc.sql("UPDATE product_drop SET closed = TRUE, drawn = ?, version = version + 1 WHERE id = ?")
                .params(isDrawn, id)
                .update();
    }

    void advance(long id, Lottery lottery) {
        jdbc.sql("UPDATE product_drop SET entries_hash = ?, seed = ?, drawn = ?, version = version + 1 WHERE id = ?")
                .param(lottery.entriesHash())
                .param(lottery.publicSeed())
                .params(lottery.drawn(), id)
                .update();
    }

    void end(long id, Instant now) {
        jdbc.sql("UPDATE product_drop SET ends_at = ?, version = version + 1 WHERE id = ?")
                .params(now, id)
                .update();
    }

    private Drop one(String condition, long id) {
        return select(condition, id).stream().findFirst().orElseThrow(() -> Problem.notFound("drop"));
    }

    private List<Drop> select(String condition, Object... parameters) {
        return jdbc.sql("SELECT * FROM product_drop " + condition)
                .params(parameters)
                .query((row, _) -> toDrop(row))
                .list();
    }

    private Drop toDrop(ResultSet row) throws SQLException {
        String seed = row.getString("seed");
        Timestamp accountsCreatedBefore = row.getTimestamp("accounts_created_before");
        return new Drop(
                new DropTerms(
                        row.getLong("id"),
                        row.getString("name"),
                        DropTerms.Mode.valueOf(row.getString("mode")),
                        row.getTimestamp("starts_at").toInstant(),
                        row.getTimestamp("ends_at").toInstant(),
                        row.getInt("limit_per_customer"),
                        row.getObject("pay_within_seconds", Integer.class),
                        accountsCreatedBefore == null ? null : accountsCreatedBefore.toInstant(),
                        true),
                List.of(json.readValue(row.getString("skus"), String[].class)),
                Duration.ofSeconds(row.getInt("turn_seconds")),
                row.getBoolean("invited_only"),
                row.getInt("invitations"),
                new Lottery(
                        row.getObject("beacon_round", Long.class),
                        seed == null ? null : new Seed(seed),
                        row.getBoolean("closed"),
                        row.getString("entries_hash"),
                        row.getBoolean("drawn")),
                row.getLong("entries"),
                row.getLong("late_entries"),
                row.getLong("serving"),
                row.getLong("version"));
    }
}
