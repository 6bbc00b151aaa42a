package dev.hotcart.common.mysql;

import static java.time.ZoneOffset.UTC;
import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** Collects rows and inserts them with one statement, which is what lets many orders share a commit cheaply. */
public final class MultiRowInsert {
    /** Of text in one statement. Encoded and escaped, it stays far below MySQL's 64 MB for a packet. */
    private static final int MAX_CHARACTERS = 4_000_000;

    private final String into;
    private final List<String> optional;
    private final List<@Nullable Object[]> rows = new ArrayList<>();

    /** Takes the table with its columns, as in {@code stock (sku, available)}. */
    public MultiRowInsert(String into) {
        this(into, List.of());
    }

    /** @param optional further columns, whose default is NULL or 0. One that no row needs is left out, since each value costs time */
    public MultiRowInsert(String into, List<String> optional) {
        this.into = into;
        this.optional = optional;
    }

    public void add(@Nullable Object... row) {
        rows.add(row);
    }

    public void execute(JdbcTemplate jdbc) {
        execute(jdbc, "");
    }

    /** On a duplicate key, applies {@code assignments} instead, in which the offered row is called {@code new}. */
    public void executeOrUpdate(JdbcTemplate jdbc, String assignments) {
        execute(jdbc, " AS new ON DUPLICATE KEY UPDATE " + assignments);
    }

    private void execute(JdbcTemplate jdbc, String suffix) {
        int first = 0;
        long characters = 0;
        for (int last = 0; last < rows.size(); last++) {
            for (Object value : rows.get(last)) {
                characters += value instanceof String text ? text.length() : Long.SIZE;
            }
            if (characters >= MAX_CHARACTERS || last == rows.size() - 1) {
                insert(jdbc, rows.subList(first, last + 1), suffix);
                first = last + 1;
                characters = 0;
            }
        }
    }

    private void insert(JdbcTemplate jdbc, List<@Nullable Object[]> some, String suffix) {
        int required = some.getFirst().length - optional.size();
        int[] sent = IntStream.range(0, some.getFirst().length)
                .filter(column -> column < required || !some.stream().allMatch(row -> isDefault(row[column])))
                .toArray();
        String columns = IntStream.of(sent)
                .skip(required)
                .mapToObj(column -> ", " + optional.get(column - required))
                .collect(joining("", into.substring(0, into.length() - 1), ")"));
        String one = "(" + Placeholders.of(sent.length) + ")";
        jdbc.update(
                "INSERT INTO " + columns + " VALUES " + one + ("," + one).repeat(some.size() - 1) + suffix,
                statement -> {
                    int index = 0;
                    for (@Nullable Object[] row : some) {
                        for (int column : sent) {
                            // The driver would build a date format for each instant.
                            statement.setObject(
                                    ++index,
                                    row[column] instanceof Instant time
                                            ? LocalDateTime.ofInstant(time, UTC).toString()
                                            : row[column]);
                        }
                    }
                });
    }

    private static boolean isDefault(@Nullable Object value) {
        return value == null || value.equals(0L);
    }
}
