package dev.hotcart.drop.entry;

import static java.util.Objects.requireNonNull;

import dev.hotcart.common.mysql.MultiRowInsert;
import dev.hotcart.common.mysql.Placeholders;
import dev.hotcart.drop.limit.Person;
import dev.hotcart.order.OrderTerms;
import dev.hotcart.outbox.Outbox;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.stereotype.Repository;
import org.springframework.util.StringUtils;
import tools.jackson.databind.json.JsonMapper;

/**
 * Reads and writes entries. Each write publishes its event, so it needs the caller's transaction. Indexes are forced,
 * because a draw grows faster than MySQL's statistics.
 */
@Repository
public class EntryTable {
    private static final String COLUMNS =
            "id, drop_id, customer_id, person, place, sku, quantity, terms, state, order_id, reason, version, changed, turn_ends_at";

    private final JdbcTemplate jdbc;
    private final JsonMapper json;
    private final Outbox outbox;
    private final Clock clock;

    EntryTable(JdbcTemplate jdbc, JsonMapper json, Outbox outbox, Clock clock) {
        this.jdbc = jdbc;
        this.json = json;
        this.outbox = outbox;
        this.clock = clock;
    }

    public List<Entry> withIds(Collection<Long> ids) {
        return select("WHERE id IN (" + Placeholders.of(ids.size()) + ")", ids.toArray());
    }

    /** Until the transaction ends. */
    public List<Entry> lock(Collection<Long> ids) {
        return ids.isEmpty()
                ? List.of()
                : select(
                        "FORCE INDEX (PRIMARY) WHERE id IN (" + Placeholders.of(ids.size())
                                + ") ORDER BY id FOR UPDATE",
                        ids.toArray());
    }

    public List<Entry> behindOrders(List<Long> orderIds) {
        List<Long> ids = jdbc.query(
                "SELECT entry_id FROM drop_line WHERE entry_id IS NOT NULL AND order_id IN ("
                        + Placeholders.of(orderIds.size()) + ")",
                (row, _) -> row.getLong(1),
                orderIds.toArray());
        return ids.isEmpty() ? List.of() : withIds(ids);
    }

    /** In rank order, without those that want more units than there are. */
    public List<Entry> bestWaiting(long dropId, String sku, long units, long rows) {
        return select(
                "FORCE INDEX (waiting_list) WHERE drop_id = ? AND state = 'WAITING' AND sku = ? AND quantity <= ? ORDER BY place LIMIT ?",
                dropId,
                sku,
                units,
                rows);
    }

    public List<Entry> anyOpen(long dropId, int rows) {
        return select(
                "FORCE INDEX (waiting_list) WHERE drop_id = ? AND state IN ('WAITING', 'TURN') LIMIT ?", dropId, rows);
    }

    public List<Entry> nextInLine(long dropId, long rows) {
        return bestWaiting(dropId, Wish.NONE.sku(), 0, rows);
    }

    public long countTurns(long dropId) {
        return requireNonNull(jdbc.queryForObject(
                "SELECT COUNT(*) FROM drop_entry FORCE INDEX (waiting_list) WHERE drop_id = ? AND state = 'TURN'",
                Long.class,
                dropId));
    }

    public List<Entry> turnsEndedBy(long dropId, Instant time, int rows) {
        return select(
                "FORCE INDEX (waiting_list) WHERE drop_id = ? AND state = 'TURN' AND turn_ends_at <= ? LIMIT ?",
                dropId,
                time,
                rows);
    }

    public List<Entry> turnsOf(Collection<Long> customerIds) {
        return select(
                "FORCE INDEX (by_customer) WHERE state = 'TURN' AND customer_id IN ("
                        + Placeholders.of(customerIds.size()) + ")",
                customerIds.toArray());
    }

    /** For entries that have used their turns, so that they lapse with their orders. */
    public void linkToOrders(Collection<Long> ids) {
        jdbc.update(
                "UPDATE drop_entry e STRAIGHT_JOIN drop_line l FORCE INDEX (PRIMARY) ON l.order_id = e.order_id AND l.drop_id = e.drop_id SET l.entry_id = e.id WHERE e.id IN ("
                        + Placeholders.of(ids.size()) + ")",
                ids.toArray());
    }

    /** For entries that exist. Only a waiting one's terms can change, so no other write brings erased ones back. */
    public void update(List<Entry> entries) {
        rowsOf(entries).executeOrUpdate(jdbc, """
                sku = new.sku, quantity = new.quantity, terms = IF(new.state = 'WAITING', new.terms, drop_entry.terms),
                state = new.state, order_id = new.order_id,
                reason = new.reason, version = new.version, changed = new.changed,
                turn_ends_at = new.turn_ends_at""");
        publish(entries);
    }

    void insert(List<Entry> entries) {
        rowsOf(entries).execute(jdbc);
        publish(entries);
    }

    void delete(Entry withdrawn) {
        jdbc.update("DELETE FROM drop_entry WHERE id = ?", withdrawn.id());
        publish(List.of(withdrawn));
    }

    List<Entry> of(Collection<Person> people) {
        return select(
                "FORCE INDEX (one_per_person) WHERE (drop_id, person) IN (" + Placeholders.ofPairs(people.size()) + ")",
                people.stream()
                        .flatMap(person -> Stream.of(person.dropId(), person.key()))
                        .toArray());
    }

    /** By drop, which is the order to lock them in. */
    List<Entry> openOf(long customerId) {
        return select(
                "FORCE INDEX (by_customer) WHERE customer_id = ? AND state IN ('WAITING', 'TURN') ORDER BY drop_id",
                customerId);
    }

    void eraseTermsOf(long customerId) {
        jdbc.update("UPDATE drop_entry FORCE INDEX (by_customer) SET terms = NULL WHERE customer_id = ?", customerId);
    }

    List<Entry> rankedAfter(long dropId, long place, int rows) {
        return select(
                "FORCE INDEX (one_per_place) WHERE drop_id = ? AND place > ? ORDER BY place LIMIT ?",
                dropId,
                place,
                rows);
    }

    long[] waitingPlaces(long dropId, String sku, int rows) {
        LongStream.Builder places = LongStream.builder();
        RowCallbackHandler collect = row -> places.add(row.getLong(1));
        jdbc.query(
                "SELECT place FROM drop_entry FORCE INDEX (waiting_list) WHERE drop_id = ? AND state = 'WAITING' AND sku = ? ORDER BY place LIMIT ?",
                collect,
                dropId,
                sku,
                rows);
        return places.build().toArray();
    }

    /** Ascending. They are streamed, since there can be a million. */
    long[] idsOnTime(long dropId) {
        LongStream.Builder ids = LongStream.builder();
        RowCallbackHandler collect = row -> ids.add(row.getLong(1));
        jdbc.query(
                "SELECT id FROM drop_entry FORCE INDEX (one_per_place) WHERE drop_id = ? AND (place IS NULL OR place <= ?)",
                statement -> {
                    statement.setLong(1, dropId);
                    statement.setLong(2, SortKeys.LAST_ON_TIME);
                    statement.setFetchSize(Integer.MIN_VALUE);
                },
                collect);
        return ids.build().sorted().toArray();
    }

    /** Gives these entries the places that follow {@code before}, in their order. It publishes nothing. */
    void number(long[] ids, int before) {
        String rows = String.join(",", Collections.nCopies(ids.length, "ROW(?,?)"));
        jdbc.update(
                "UPDATE (VALUES " + rows
                        + ") AS new (id, place) STRAIGHT_JOIN drop_entry e ON e.id = new.id SET e.place = new.place",
                IntStream.range(0, ids.length)
                        .boxed()
                        .flatMap(i -> Stream.of(ids[i], before + i + 1L))
                        .toArray());
    }

    private void publish(List<Entry> entries) {
        Instant now = clock.instant();
        outbox.publish(entries.stream().map(entry -> entry.toChange(now)).toList());
    }

    private MultiRowInsert rowsOf(List<Entry> entries) {
        MultiRowInsert rows = new MultiRowInsert("drop_entry (" + COLUMNS + ")");
        for (Entry entry : entries) {
            Wish wish = entry.wish();
            rows.add(
                    entry.id(),
                    entry.dropId(),
                    entry.customerId(),
                    entry.person().key(),
                    entry.place() == SortKeys.UNRANKED ? null : entry.place(),
                    wish.sku(),
                    wish.quantity(),
                    wish.terms().equals(OrderTerms.NONE) ? null : json.writeValueAsString(wish.terms()),
                    entry.state().name(),
                    entry.orderId(),
                    entry.reason(),
                    entry.version(),
                    String.join(",", wish.changed()),
                    entry.turnEndsAt());
        }
        return rows;
    }

    private List<Entry> select(String condition, Object... parameters) {
        return jdbc.query("SELECT " + COLUMNS + " FROM drop_entry " + condition, (row, _) -> toEntry(row), parameters);
    }

    private Entry toEntry(ResultSet row) throws SQLException {
        String terms = row.getString("terms");
        Timestamp turnEndsAt = row.getTimestamp("turn_ends_at");
        return new Entry(
                row.getLong("id"),
                row.getLong("customer_id"),
                new Person(row.getLong("drop_id"), row.getString("person")),
                row.getLong("place"),
                new Wish(
                        row.getString("sku"),
                        row.getInt("quantity"),
                        terms == null ? OrderTerms.NONE : json.readValue(terms, OrderTerms.class),
                        List.of(StringUtils.commaDelimitedListToStringArray(row.getString("changed")))),
                Entry.State.valueOf(row.getString("state")),
                row.getObject("order_id", Long.class),
                row.getString("reason"),
                turnEndsAt == null ? null : turnEndsAt.toInstant(),
                row.getLong("version"));
    }
}
