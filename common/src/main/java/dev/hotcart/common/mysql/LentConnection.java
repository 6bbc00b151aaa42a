package dev.hotcart.common.mysql;

import static java.util.Objects.requireNonNull;

import dev.hotcart.common.capacity.Deadline;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Ends each wait for MySQL by the request's deadline, and gives the borrower's share back on closing. */
final class LentConnection implements InvocationHandler {

    private static final Set<String> BEFORE_A_WAIT = Set.of("prepareStatement", "createStatement", "commit");

    private final Connection pooled;
    private final Duration answerTime;
    private final Runnable onClose;
    private boolean closed;

    private LentConnection(Connection pooled, Duration answerTime, Runnable onClose) {
        this.pooled = pooled;
        this.answerTime = answerTime;
        this.onClose = onClose;
    }

    static Connection of(Connection pooled, Duration answerTime, Runnable onClose) {
        return (Connection) Proxy.newProxyInstance(
                LentConnection.class.getClassLoader(),
                new Class<?>[] {Connection.class},
                new LentConnection(pooled, answerTime, onClose));
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Spring finds a transaction's connection by equals.
    public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] arguments) throws Throwable {
        if (method.getName().equals("equals")) {
            return proxy == requireNonNull(arguments)[0];
        }
        if (BEFORE_A_WAIT.contains(method.getName())) {
            shortenTimeout();
        }
        try {
            return method.invoke(pooled, arguments);
        } catch (InvocationTargetException e) {
            throw e.getTargetException();
        } finally {
            if (method.getName().equals("close") && !closed) {
                closed = true;
                onClose.run();
            }
        }
    }

    /** The pool restores the usual timeout when the connection comes back. */
    private void shortenTimeout() throws SQLException {
        Duration timeLeft = Deadline.cap(answerTime);
        if (timeLeft.toMillis() == 0) {
            throw new SQLTransientConnectionException("The request's time is up");
        }
        if (timeLeft.compareTo(answerTime) < 0) {
            pooled.setNetworkTimeout(Runnable::run, (int) timeLeft.toMillis());
        }
    }
}
