package dev.hotcart.common;

import com.zaxxer.hikari.HikariDataSource;
import dev.hotcart.common.runtime.ReadOnlyServer;
import java.sql.Connection;
import java.sql.SQLException;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.health.contributor.Status;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Probes MySQL in the background, so that no one has to wait for it to learn that it is down or read-only. */
@Component("mysql")
public class MysqlWatch implements HealthIndicator {

    private static final int PROBE_TIMEOUT_MILLIS = 2_000;

    private final Dependency mysql = new Dependency("MySQL", Status.DOWN);
    private final HikariDataSource pool;

    MysqlWatch(HikariDataSource pool) {
        this.pool = pool;
    }

    @Scheduled(fixedDelay = 1000)
    void probe() {
        try (Connection connection = pool.getConnection()) {
            connection.setNetworkTimeout(Runnable::run, PROBE_TIMEOUT_MILLIS);
            if (ReadOnlyServer.isBehind(connection)) {
                // The same address may lead a new connection to the new primary.
                pool.getHikariPoolMXBean().softEvictConnections();
                throw new SQLException("the server is read-only");
            }
            mysql.markUp();
        } catch (SQLException e) {
            mysql.markDown(e);
        }
    }

    public boolean isUp() {
        return mysql.isUp();
    }

    @Override
    public Health health() {
        return mysql.health();
    }
}
