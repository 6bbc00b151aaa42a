package dev.hotcart.app.warmup;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.util.DriverDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DelegatingDataSource;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/**
 * Connections to the shop's database on which each table is hidden behind an empty temporary one of the same name. MySQL
 * neither logs nor replicates those, and drops them when the connection ends, however it ends. The session is read-only,
 * which still allows writes to them, so MySQL itself refuses any change to a real row.
 */
final class TemporaryTables extends DelegatingDataSource {

    private record Table(String name, boolean hasOneRow) {}

    /** A table whose id is a TINYINT holds one row that a migration made, such as a counter. */
    private static final String TABLES = """
            SELECT table_name, MAX(column_name = 'id' AND data_type = 'tinyint') FROM information_schema.columns
            JOIN information_schema.tables USING (table_schema, table_name)
            WHERE table_schema = DATABASE() AND table_type = 'BASE TABLE' GROUP BY table_name""";

    /** A temporary table cannot have one. */
    private static final Pattern FOREIGN_KEY = Pattern.compile(",\\n *CONSTRAINT \\S+ FOREIGN KEY .*?(?=,?\\n)");

    TemporaryTables(HikariDataSource shop) {
        super(new DriverDataSource(
                shop.getJdbcUrl(),
                shop.getDriverClassName(),
                shop.getDataSourceProperties(),
                shop.getUsername(),
                shop.getPassword()));
    }

    @Override
    public Connection getConnection() throws SQLException {
        Connection connection = super.getConnection();
        try {
            hideRealTables(new JdbcTemplate(new SingleConnectionDataSource(connection, true)));
            return connection;
        } catch (RuntimeException e) {
            connection.close();
            throw e;
        }
    }

    @Override
    public Connection getConnection(@Nullable String user, @Nullable String password) throws SQLException {
        return getConnection();
    }

    private static void hideRealTables(JdbcTemplate jdbc) {
        for (Table table : jdbc.query(TABLES, (row, _) -> new Table("`" + row.getString(1) + "`", row.getBoolean(2)))) {
            String create = requireNonNull(
                    jdbc.queryForObject("SHOW CREATE TABLE " + table.name(), (row, _) -> row.getString(2)));
            String definition =
                    FOREIGN_KEY.matcher(create.substring("CREATE".length())).replaceAll("");
            jdbc.execute("CREATE TEMPORARY" + definition + (table.hasOneRow() ? " SELECT * FROM " + table.name() : ""));
        }
        jdbc.execute("SET SESSION TRANSACTION READ ONLY");
    }
}
