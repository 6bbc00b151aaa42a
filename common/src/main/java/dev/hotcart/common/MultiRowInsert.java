package dev.hotcart.common;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** Collects rows and inserts them with one statement, which is what lets many orders share a commit cheaply. */
public final class MultiRowInsert {

    private final String into;
    private final List<@Nullable Object> values = new ArrayList<>();
    private final StringJoiner rows = new StringJoiner(",");

    /** Takes the table with its columns, as in {@code stock (sku, available)}. */
    public MultiRowInsert(String into) {
        this.into = into;
    }

    public void add(@Nullable Object... row) {
        Collections.addAll(values, row);
        rows.add("(" + Placeholders.of(row.length) + ")");
    }

    public void execute(JdbcTemplate jdbc) {
        execute(jdbc, "");
    }

    /** On a duplicate key, applies {@code assignments} instead, in which the offered row is called {@code new}. */
    public void executeOrUpdate(JdbcTemplate jdbc, String assignments) {
        execute(jdbc, " AS new ON DUPLICATE KEY UPDATE " + assignments);
    }

    private void execute(JdbcTemplate jdbc, String suffix) {
        if (!values.isEmpty()) {
            jdbc.update("INSERT INTO " + into + " VALUES " + rows + suffix, statement -> {
                for (int i = 0; i < values.size(); i++) {
                    statement.setObject(i + 1, values.get(i));
                }
            });
        }
    }
}
