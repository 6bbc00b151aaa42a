package dev.hotcart.drop.reminder;

import dev.hotcart.common.mysql.Placeholders;
import dev.hotcart.common.mysql.Purge;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.customer.CustomerRecords;
import dev.hotcart.drop.DropEvent;
import dev.hotcart.outbox.Change;
import dev.hotcart.outbox.Outbox;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

@Service
class Reminders implements CustomerRecords {
    private record Due(long dropId, long customerId, String name, Instant startsAt) {}

    private static final Duration LEAD = Duration.ofHours(1);
    private static final int ROWS_PER_TRANSACTION = 500;

    private final JdbcClient jdbc;
    private final Transactions transactions;
    private final Outbox outbox;
    private final Clock clock;

    Reminders(JdbcClient jdbc, Transactions transactions, Outbox outbox, Clock clock) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.outbox = outbox;
        this.clock = clock;
    }

    void add(long dropId, long customerId) {
        jdbc.sql("INSERT INTO drop_reminder (drop_id, customer_id) VALUES (?, ?) ON DUPLICATE KEY UPDATE sent = sent")
                .params(dropId, customerId)
                .update();
    }

    boolean exists(long dropId, long customerId) {
        return jdbc.sql("SELECT EXISTS (SELECT 1 FROM drop_reminder WHERE drop_id = ? AND customer_id = ?)")
                .params(dropId, customerId)
                .query(Boolean.class)
                .single();
    }

    /** One that was sent stays, so that asking again sends no second. */
    void remove(long dropId, long customerId) {
        jdbc.sql("DELETE FROM drop_reminder WHERE drop_id = ? AND customer_id = ? AND NOT sent")
                .params(dropId, customerId)
                .update();
    }

    @Override
    public void releaseHolds(long customerId, long byId) {
        erase(customerId);
    }

    @Override
    public void erase(long customerId) {
        jdbc.sql("DELETE FROM drop_reminder WHERE customer_id = ?")
                .param(customerId)
                .update();
    }

    @Scheduled(fixedDelay = 2, timeUnit = TimeUnit.SECONDS)
    void sendThoseDue() {
        while (!due("LIMIT 1").isEmpty() && transactions.call(this::sendSome)) {
            // Until none is left, or another instance has them.
        }
    }

    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.HOURS)
    void deleteThoseOfEndedDrops() {
        Purge.inSlices(
                ROWS_PER_TRANSACTION,
                rows -> jdbc.sql(
                                "DELETE FROM drop_reminder WHERE drop_id IN (SELECT id FROM product_drop WHERE ends_at < ?) LIMIT ?")
                        .params(clock.instant(), rows)
                        .update());
    }

    private boolean sendSome() {
        List<Due> due = due("LIMIT " + ROWS_PER_TRANSACTION + " FOR UPDATE OF r SKIP LOCKED");
        if (due.isEmpty()) {
            return false;
        }
        jdbc.sql("UPDATE drop_reminder SET sent = TRUE WHERE (drop_id, customer_id) IN ("
                        + Placeholders.ofPairs(due.size()) + ")")
                .params(due.stream()
                        .flatMap(one -> Stream.of(one.dropId(), one.customerId()))
                        .toList())
                .update();
        outbox.publish(due.stream()
                .map(one -> new Change(
                        one.dropId() + ":" + one.customerId(),
                        1,
                        clock.instant(),
                        new DropEvent.ReminderDue(one.dropId(), one.customerId(), one.name(), one.startsAt())))
                .toList());
        return true;
    }

    private List<Due> due(String howMany) {
        Instant now = clock.instant();
        return jdbc.sql("""
                SELECT drop_id, customer_id, name, starts_at
                FROM product_drop d STRAIGHT_JOIN drop_reminder r FORCE INDEX (unsent) ON r.drop_id = d.id AND r.sent = FALSE
                WHERE starts_at > ? AND starts_at <= ? AND ends_at > starts_at
                """ + howMany)
                .params(now, now.plus(LEAD))
                .query(new DataClassRowMapper<>(Due.class))
                .list();
    }
}
