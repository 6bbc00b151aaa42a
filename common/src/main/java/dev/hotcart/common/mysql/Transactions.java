package dev.hotcart.common.mysql;

import static java.util.Objects.requireNonNull;

import com.mysql.cj.exceptions.MysqlErrorNumbers;
import dev.hotcart.common.Unavailable;
import dev.hotcart.common.capacity.Deadline;
import java.sql.SQLException;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.ConcurrencyFailureException;
import org.springframework.dao.OptimisticLockingFailureException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;

/** Runs work in a transaction, and again when it loses a race. */
@Component
public class Transactions {

    private static final int MAX_ATTEMPTS = 4;

    private final TransactionTemplate template;

    Transactions(PlatformTransactionManager manager) {
        this.template = new TransactionTemplate(manager);
    }

    public <T> T call(Supplier<T> work) {
        return callWithAttempt(_ -> work.get());
    }

    public void run(Runnable work) {
        call(() -> {
            work.run();
            return true;
        });
    }

    /**
     * Passes the number of the attempt, from 1. A duplicate key counts as a lost race: the work looks before it
     * inserts, so its next attempt finds the winner's row. One that is still there at the last attempt is no race, and is
     * thrown as it is.
     *
     * <p>Inside another transaction it runs once: a failure dooms that one, and only its owner can begin again.
     */
    public <T> T callWithAttempt(IntFunction<T> work) {
        boolean isNested = TransactionSynchronizationManager.isActualTransactionActive();
        for (int attempt = 1; ; attempt++) {
            int number = attempt;
            try {
                // BEGIN, the work, COMMIT.
                return requireNonNull(template.execute(_ -> work.apply(number)));
            } catch (RuntimeException e) {
                if (isNested
                        || !lostRace(e)
                        || (attempt == MAX_ATTEMPTS && errorCodeOf(e) == MysqlErrorNumbers.ER_DUP_ENTRY)) {
                    throw e;
                }
                if (attempt == MAX_ATTEMPTS) {
                    throw new ConcurrencyFailureException("Lost the race " + MAX_ATTEMPTS + " times", e);
                }
                if (!Deadline.allowsRetry()) {
                    throw Unavailable.database();
                }
            }
        }
    }

    /** Runs {@code action} on this thread once the current transaction has committed. */
    public static void afterCommit(Runnable action) {
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                action.run();
            }
        });
    }

    private static boolean lostRace(RuntimeException failure) {
        // A lock wait that timed out is not tried again: the caller has waited long enough.
        int code = errorCodeOf(failure);
        return code == MysqlErrorNumbers.ER_DUP_ENTRY
                || code == MysqlErrorNumbers.ER_LOCK_DEADLOCK
                || failure instanceof OptimisticLockingFailureException;
    }

    private static int errorCodeOf(RuntimeException failure) {
        return NestedExceptionUtils.getMostSpecificCause(failure) instanceof SQLException sql ? sql.getErrorCode() : 0;
    }
}
