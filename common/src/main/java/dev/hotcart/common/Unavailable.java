package dev.hotcart.common;

import com.mysql.cj.exceptions.MysqlErrorNumbers;
import com.mysql.cj.exceptions.StatementIsClosedException;
import java.sql.SQLException;
import java.sql.SQLTransientException;
import java.util.Set;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.dao.TransientDataAccessException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.CannotCreateTransactionException;

/** The shop cannot do this right now, through overload or an outage, and the caller should try again. */
public class Unavailable extends Problem {

    private static final String OVERLOADED = "overloaded";

    /** MySQL ended the work itself: for a change of primary, or because its disk is full. */
    private static final Set<Integer> ENDED_BY_MYSQL = Set.of(
            MysqlErrorNumbers.ER_QUERY_INTERRUPTED,
            MysqlErrorNumbers.ER_SESSION_WAS_KILLED,
            MysqlErrorNumbers.ER_ERROR_DURING_COMMIT,
            MysqlErrorNumbers.ER_RECORD_FILE_FULL,
            MysqlErrorNumbers.ER_DISK_FULL_NOWAIT,
            MysqlErrorNumbers.ER_BINLOG_LOGGING_IMPOSSIBLE);

    /** From a MySQL that has been demoted, or has left its group. */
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

    public Unavailable(String code, String detail) {
        super(HttpStatus.SERVICE_UNAVAILABLE, code, detail);
        withHeader(HttpHeaders.RETRY_AFTER, "1");
    }

    public static Unavailable overloaded() {
        return new Unavailable(OVERLOADED, "The shop is too busy. Nothing was changed; try again.");
    }

    /** Also covers a commit whose outcome is unknown, hence the advice about the key. */
    public static Unavailable database() {
        return new Unavailable(
                "unavailable",
                "The database did not answer in time. Retry, with the same Idempotency-Key if there was one.");
    }

    public boolean isOverload() {
        return code().equals(OVERLOADED);
    }

    /** Tells a failure that passes by itself from one that the same input would cause again. */
    public static boolean explains(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof Unavailable
                    || cause instanceof TransientDataAccessException
                    || cause instanceof DataAccessResourceFailureException
                    || cause instanceof CannotCreateTransactionException
                    // The driver's cleanup hides a link that was lost in a JDBC batch behind this.
                    || cause instanceof StatementIsClosedException
                    || (cause instanceof SQLException sql && isPassing(sql))) {
                return true;
            }
        }
        return false;
    }

    public static boolean isRefusedWrite(SQLException failure) {
        return REFUSED_WRITES.contains(failure.getErrorCode());
    }

    private static boolean isPassing(SQLException failure) {
        // Classes 08 and 40 are a lost link and a rollback. The pool gives no state for a connection that it closed.
        String state = failure.getSQLState();
        return failure instanceof SQLTransientException
                || isRefusedWrite(failure)
                || ENDED_BY_MYSQL.contains(failure.getErrorCode())
                || state == null
                || state.startsWith("08")
                || state.startsWith("40");
    }
}
