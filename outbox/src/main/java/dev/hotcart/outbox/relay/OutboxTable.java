package dev.hotcart.outbox.relay;

import static java.util.Objects.requireNonNull;

import dev.hotcart.common.capacity.Pace;
import dev.hotcart.common.mysql.MultiRowInsert;
import dev.hotcart.common.mysql.Placeholders;
import dev.hotcart.common.mysql.Transactions;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.PreparedStatementSetter;
import org.springframework.stereotype.Repository;

@Repository
public class OutboxTable {

    public record Row(long id, Message message) {}

    private static final int MAX_CHARACTERS = 8_000_000;

    /** The relay may run on another instance, which finds these rows by its own slow poll. */
    private final Pace relayPace = new Pace(Duration.ofMillis(100), Duration.ofMillis(500));

    private final JdbcTemplate jdbc;

    OutboxTable(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    public void append(List<Message> messages) {
        MultiRowInsert insert = new MultiRowInsert("outbox_event (topic, event_key, payload)");
        messages.forEach(message -> insert.add(message.topic(), message.key(), message.payload()));
        insert.execute(jdbc);
        if (!messages.isEmpty()) {
            Transactions.afterCommit(relayPace::wake);
        }
    }

    public Pace relayPace() {
        return relayPace;
    }

    public long size() {
        return requireNonNull(jdbc.queryForObject("SELECT COUNT(*) FROM outbox_event", Long.class));
    }

    /** Fewer if they are large. Always from the start: ids commit out of order, so a cursor would skip rows. */
    public List<Row> oldest(int maxRows) {
        PreparedStatementSetter streamed = statement -> statement.setFetchSize(Integer.MIN_VALUE);
        return requireNonNull(jdbc.query(
                "SELECT id, topic, event_key, payload FROM outbox_event ORDER BY id LIMIT " + maxRows,
                streamed,
                OutboxTable::readWhileSmall));
    }

    public void delete(List<Row> rows) {
        if (!rows.isEmpty()) {
            // A scan would wait for the locks on rows that are still being written.
            jdbc.update(
                    "DELETE /*+ INDEX(outbox_event PRIMARY) */ FROM outbox_event WHERE id IN ("
                            + Placeholders.of(rows.size()) + ")",
                    rows.stream().map(Row::id).toArray());
        }
    }

    static boolean areAsLargeAsOneRead(List<Row> rows) {
        return rows.stream().mapToLong(row -> row.message().payload().length()).sum() >= MAX_CHARACTERS;
    }

    private static List<Row> readWhileSmall(ResultSet result) throws SQLException {
        List<Row> rows = new ArrayList<>();
        for (int characters = 0;
                characters < MAX_CHARACTERS && result.next();
                characters += rows.getLast().message().payload().length()) {
            rows.add(new Row(
                    result.getLong(1), new Message(result.getString(2), result.getString(3), result.getString(4))));
        }
        return rows;
    }
}
