package dev.hotcart.common.runtime;

import com.mysql.cj.exceptions.MysqlErrorNumbers;
import com.zaxxer.hikari.SQLExceptionOverride;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Set;

/** A MySQL that has been demoted, or has left its group. It still answers pings, so a pool would keep its connections. */
public final class ReadOnlyServer implements SQLExceptionOverride {

    private static final Set<Integer> REFUSED_WRITES = Set.of(
            MysqlErrorNumbers.ER_OPTION_PREVENTS_STATEMENT,
            MysqlErrorNumbers.ER_CANT_EXECUTE_IN_READ_ONLY_TRANSACTION,
            MysqlErrorNumbers.ER_READ_ONLY_MODE,
            MysqlErrorNumbers.ER_INNODB_READ_ONLY,
            MysqlErrorNumbers.ER_SERVER_OFFLINE_MODE,
            // The group did not take the commit.
            MysqlErrorNumbers.ER_RUN_HOOK_ERROR,
            // The member cannot tell whether it is up to date.
            MysqlErrorNumbers.ER_GRP_TRX_CONSISTENCY_NOT_ALLOWED,
            MysqlErrorNumbers.ER_GRP_TRX_CONSISTENCY_BEFORE,
            MysqlErrorNumbers.ER_GRP_TRX_CONSISTENCY_AFTER_ON_TRX_BEGIN,
            MysqlErrorNumbers.ER_GRP_TRX_CONSISTENCY_BEGIN_NOT_ALLOWED);

    public static boolean explains(SQLException failure) {
        return REFUSED_WRITES.contains(failure.getErrorCode());
    }

    static boolean isBehind(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("SELECT @@read_only OR @@innodb_read_only")) {
            return row.next() && row.getBoolean(1);
        }
    }

    @java.lang.Override
    public Override adjudicate(SQLException failure) {
        return explains(failure) ? Override.MUST_EVICT : Override.CONTINUE_EVICT;
    }
}
