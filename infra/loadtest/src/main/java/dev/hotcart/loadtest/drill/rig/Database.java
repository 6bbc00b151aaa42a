package dev.hotcart.loadtest.drill.rig;

import dev.hotcart.loadtest.LoadTestException;
import dev.hotcart.loadtest.ScratchStack;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/** Reaches the shop's MySQL directly. */
public record Database(ScratchStack stack) {

    public interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    public <T> List<T> query(String sql, RowReader<T> reader, String... parameters) {
        try (Connection connection = stack.connect();
                PreparedStatement query = connection.prepareStatement(sql)) {
            for (int i = 0; i < parameters.length; i++) {
                query.setString(i + 1, parameters[i]);
            }
            List<T> rows = new ArrayList<>();
            for (ResultSet row = query.executeQuery(); row.next(); ) {
                rows.add(reader.read(row));
            }
            return rows;
        } catch (SQLException e) {
            throw new LoadTestException("Cannot read MySQL: " + e.getMessage(), e);
        }
    }

    public void update(String sql) {
        try (Connection connection = stack.connect();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new LoadTestException("Cannot write to MySQL: " + e.getMessage(), e);
        }
    }

    /** Returns once all the events that are in the outbox now have been sent. */
    public void awaitRelay() {
        long newest =
                query("SELECT MAX(id) FROM outbox_event", row -> row.getLong(1)).getFirst();
        Await.until("the outbox's events are sent", () -> hasNo("outbox_event WHERE id <= " + newest));
    }

    public boolean hasNo(String rows) {
        return query("SELECT 1 FROM " + rows + " LIMIT 1", _ -> true).isEmpty();
    }
}
