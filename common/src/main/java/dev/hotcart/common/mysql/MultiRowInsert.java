package dev.hotcart.common.mysql;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.BatchPreparedStatementSetter;
import org.springframework.jdbc.core.JdbcTemplate;

/**
 * Collects rows and inserts them with one statement, which is what lets many orders share a commit cheaply. The driver
 * joins the rows ({@code rewriteBatchedStatements}), so it has to parse only one.
 */
public final class MultiRowInsert {
    private final String into;
    private final List<@Nullable Object[]> rows = new ArrayList<>();

    /** Takes the table with its columns, as in {@code stock (sku, available)}. */
    public MultiRowInsert(String into) {
        this.into = into;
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
        if (!rows.isEmpty()) {
            String sql = "INSERT INTO " + into + " VALUES (" + Placeholders.of(rows.getFirst().length) + ")" + suffix;
            jdbc.batchUpdate(sql, new BatchPreparedStatementSetter() {
                @Override
                public void setValues(PreparedStatement statement, int index) throws SQLException {
                    @Nullable Object[] row = rows.get(index);
                    for (int i = 0; i < row.length; i++) {
                        statement.setObject(i + 1, row[i]);
                    }
                }

                @Override
                public int getBatchSize() {
                    return rows.size();
                }
            });
        }
    }
}
