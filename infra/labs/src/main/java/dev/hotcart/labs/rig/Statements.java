package dev.hotcart.labs.rig;

import com.mysql.cj.MysqlConnection;
import com.mysql.cj.Query;
import com.mysql.cj.interceptors.QueryInterceptor;
import com.mysql.cj.log.Log;
import com.mysql.cj.protocol.Resultset;
import com.mysql.cj.protocol.ServerSession;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Sits in the MySQL driver of both shops, so that a lab can watch and stop their code without changing it. */
public final class Statements implements QueryInterceptor {
    /** Is called on the thread that runs the statement, which waits meanwhile. */
    public interface Watcher {
        default void before(String sql) {}

        default void after(String sql, long changedRows) {}
    }

    public interface Watch extends AutoCloseable {
        @Override
        void close();
    }

    private static final List<Watcher> WATCHERS = new CopyOnWriteArrayList<>();

    public static Watch watch(Watcher watcher) {
        WATCHERS.add(watcher);
        return () -> WATCHERS.remove(watcher);
    }

    @Override
    @SuppressWarnings("TypeParameterUnusedInFormals")
    public <T extends Resultset> @Nullable T preProcess(Supplier<String> sql, Query query) {
        WATCHERS.forEach(watcher -> watcher.before(sql.get().strip()));
        return null;
    }

    @Override
    @SuppressWarnings("TypeParameterUnusedInFormals")
    public <T extends Resultset> @Nullable T postProcess(
            Supplier<String> sql, Query query, @Nullable T result, ServerSession session) {
        if (result != null) {
            WATCHERS.forEach(watcher -> watcher.after(sql.get().strip(), result.getUpdateCount()));
        }
        return null;
    }

    @Override
    public QueryInterceptor init(MysqlConnection connection, Properties properties, Log log) {
        return this;
    }

    @Override
    public boolean executeTopLevelOnly() {
        return false;
    }

    @Override
    public void destroy() {}
}
