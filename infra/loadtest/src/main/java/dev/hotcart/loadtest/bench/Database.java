package dev.hotcart.loadtest.bench;

import dev.hotcart.loadtest.LoadTestException;
import dev.hotcart.loadtest.ScratchStack;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** The benchmark's own way into the shop's MySQL. */
record Database(ScratchStack stack) {

    interface Work<T> {
        T on(Connection connection) throws SQLException;
    }

    /** The last column of the only row; 0 for NULL. */
    long number(String query) {
        return connected(connection -> {
            try (Statement statement = connection.createStatement();
                    ResultSet row = statement.executeQuery(query)) {
                row.next();
                return row.getLong(row.getMetaData().getColumnCount());
            }
        });
    }

    /** Another commit's schema may lack it. */
    boolean hasColumn(String table, String column) {
        return number(
                        "SELECT COUNT(*) FROM information_schema.columns WHERE table_schema = DATABASE() AND table_name = '%s' AND column_name = '%s'"
                                .formatted(table, column))
                > 0;
    }

    /** How fast the orders got this timestamp. Those that got it first start the clock, and do not count. */
    long ratePerSecond(String timestamp, Seeds.OrderIds orders) {
        return number("""
                SELECT SUM(%1$s > start) * 1e6 / TIMESTAMPDIFF(MICROSECOND, MIN(%1$s), MAX(%1$s))
                FROM orders, (SELECT MIN(%1$s) AS start FROM orders WHERE %2$s) AS earliest
                WHERE %2$s""".formatted(timestamp, orders.condition()));
    }

    void transaction(String... statements) {
        connected(connection -> {
            connection.setAutoCommit(false);
            try (Statement statement = connection.createStatement()) {
                for (String sql : statements) {
                    statement.execute(sql);
                }
            }
            connection.commit();
            return statements.length;
        });
    }

    <T> T connected(Work<T> work) {
        try (Connection connection = stack.connect()) {
            connection.setTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
            return work.on(connection);
        } catch (SQLException e) {
            throw new LoadTestException("MySQL: " + e.getMessage(), e);
        }
    }
}
