package dev.hotcart.common.mysql;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import dev.hotcart.common.Unavailable;
import dev.hotcart.common.capacity.Deadline;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Rush;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.util.function.SingletonSupplier;

/**
 * The one pool of connections, in three shares. Requests may take five eighths of it, and together with the background
 * work seven eighths. The rest is kept for checkout.
 */
final class SharedPool extends HikariDataSource {

    private record Shares(Limit requests, Limit allButCheckout) {}

    /** Made at first use, when the pool's settings are known. */
    private final Supplier<Shares> shares = SingletonSupplier.of(this::divide)::obtain;

    private final Duration answerTime;

    SharedPool(Duration answerTime) {
        this.answerTime = answerTime;
    }

    /**
     * MySQL is told to drop a connection that falls silent for a few seconds, so that a frozen instance loses its row
     * locks. Idle connections must therefore be pinged more often than Hikari's setter allows.
     */
    @Override
    public long getKeepaliveTime() {
        return Duration.ofSeconds(1).toMillis();
    }

    @Override
    public Connection getConnection() throws SQLException {
        if (Rush.isCheckout()) {
            return super.getConnection();
        }
        List<Limit> held = new ArrayList<>();
        Runnable release = () -> held.forEach(Limit::release);
        try {
            for (Limit share : sharesOfThisThread()) {
                share.acquire();
                held.add(share);
            }
            return LentConnection.of(borrowInTime(), answerTime, release);
        } catch (Unavailable e) {
            release.run();
            throw new SQLTransientConnectionException("No connection came free in time", e);
        } catch (SQLException | RuntimeException e) {
            release.run();
            throw e;
        }
    }

    private List<Limit> sharesOfThisThread() {
        Shares all = shares.get();
        return Deadline.isOnRequest() ? List.of(all.requests(), all.allButCheckout()) : List.of(all.allButCheckout());
    }

    private Connection borrowInTime() throws SQLException {
        return getHikariPoolMXBean() instanceof HikariPool started
                ? started.getConnection(Deadline.cap(maxWait()).toMillis())
                : super.getConnection();
    }

    private Shares divide() {
        return new Shares(eighths(5), eighths(7));
    }

    private Limit eighths(int count) {
        return new Limit(Math.max(1, getMaximumPoolSize() * count / 8), maxWait());
    }

    private Duration maxWait() {
        return Duration.ofMillis(getConnectionTimeout());
    }
}
