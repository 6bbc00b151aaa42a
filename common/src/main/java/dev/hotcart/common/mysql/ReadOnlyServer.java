package dev.hotcart.common.mysql;

import com.zaxxer.hikari.SQLExceptionOverride;
import dev.hotcart.common.Unavailable;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** A MySQL that has been demoted, or has left its group. It still answers pings, so a pool would keep its connections. */
final class ReadOnlyServer implements SQLExceptionOverride {

    static boolean isBehind(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("SELECT @@read_only OR @@innodb_read_only")) {
            return row.next() && row.getBoolean(1);
        }
    }

    @java.lang.Override
    public Override adjudicate(SQLException failure) {
        return Unavailable.isRefusedWrite(failure) ? Override.MUST_EVICT : Override.CONTINUE_EVICT;
    }
}
