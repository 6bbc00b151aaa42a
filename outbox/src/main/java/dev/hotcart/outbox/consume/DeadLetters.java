package dev.hotcart.outbox.consume;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Sha256;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.outbox.relay.Message;
import dev.hotcart.outbox.relay.OutboxTable;
import java.time.Clock;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import org.springframework.util.StringUtils;

/** Sets poison events aside: in a table for the admin, and on the topic's {@code -dlt} twin for other tools. */
@Repository
class DeadLetters {

    private static final Logger log = LoggerFactory.getLogger(DeadLetters.class);
    private static final String SELECT =
            "SELECT id, consumer, topic, payload, error, failed_at FROM outbox_dead_letter ";

    /** The outbox's own limits: a record that Kafka refused would block all behind it. */
    private static final int MAX_KEY_LENGTH = 255;

    private static final int MAX_FORWARDED_BYTES = 900_000;

    private static final int MAX_PAGE_BYTES = 1 << 20;

    private record Size(long id, long bytes) {}

    private final JdbcClient jdbc;
    private final Transactions transactions;
    private final OutboxTable outbox;
    private final Clock clock;

    DeadLetters(JdbcClient jdbc, Transactions transactions, OutboxTable outbox, Clock clock) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.outbox = outbox;
        this.clock = clock;
    }

    void add(String consumer, ConsumerRecord<String, String> poison, RuntimeException failure) {
        String payload = requireNonNullElse(poison.value(), "");
        String key = poison.key() == null || poison.key().length() > MAX_KEY_LENGTH ? "" : poison.key();
        boolean added = transactions.call(() -> {
            // A redelivery of the same poison meets the unique index.
            boolean isNew = jdbc.sql(
                                    "INSERT IGNORE INTO outbox_dead_letter (consumer, topic, payload, payload_hash, error, failed_at) VALUES (?, ?, ?, ?, ?, ?)")
                            .params(
                                    consumer,
                                    poison.topic(),
                                    payload,
                                    Sha256.of(payload),
                                    describe(failure),
                                    clock.instant())
                            .update()
                    == 1;
            if (isNew && payload.getBytes(UTF_8).length <= MAX_FORWARDED_BYTES) {
                outbox.append(List.of(new Message(poison.topic() + "-dlt", key, payload)));
            }
            return isNew;
        });
        if (added) {
            log.warn(
                    "{} set aside the event at offset {} of {}-{} as a dead letter",
                    consumer,
                    poison.offset(),
                    poison.topic(),
                    poison.partition());
        }
    }

    Page<DeadLetter> list(Paging paging) {
        List<Size> sizes = jdbc.sql(
                        "SELECT id, LENGTH(payload) FROM outbox_dead_letter WHERE id < ? ORDER BY id DESC LIMIT ?")
                .params(paging.beforeId(), paging.rowsToRead())
                .query((row, _) -> new Size(row.getLong(1), row.getLong(2)))
                .list();
        Page<Long> ids =
                paging.toPage(sizes, Size::id, Size::bytes, MAX_PAGE_BYTES).map(Size::id);
        if (ids.items().isEmpty()) {
            return Page.of(List.of());
        }
        List<DeadLetter> letters = jdbc.sql(SELECT + "WHERE id IN (:ids) ORDER BY id DESC")
                .param("ids", ids.items())
                .query(new DataClassRowMapper<>(DeadLetter.class))
                .list();
        return new Page<>(letters, ids.nextCursor());
    }

    DeadLetter get(long id) {
        return jdbc.sql(SELECT + "WHERE id = ?")
                .param(id)
                .query(DeadLetter.class)
                .optional()
                .orElseThrow(() -> Problem.notFound("dead letter"));
    }

    void remove(DeadLetter letter) {
        jdbc.sql("DELETE FROM outbox_dead_letter WHERE id = ?")
                .param(letter.id())
                .update();
    }

    static String describe(RuntimeException failure) {
        return StringUtils.truncate(
                NestedExceptionUtils.getMostSpecificCause(failure).toString(), 1_000);
    }
}
