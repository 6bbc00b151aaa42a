package dev.hotcart.common.mysql;

import com.zaxxer.hikari.HikariDataSource;
import dev.hotcart.common.Unavailable;
import dev.hotcart.common.monitoring.Dependency;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.health.contributor.Status;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Probes MySQL in the background, so that no one has to wait for it to learn that it is down. The probe writes: a server
 * that is read-only, cut off from its group or out of disk still answers a ping.
 */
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
        try (Connection connection = pool.getConnection();
                Statement statement = connection.createStatement()) {
            connection.setNetworkTimeout(Runnable::run, PROBE_TIMEOUT_MILLIS);
            statement.executeUpdate("UPDATE heartbeat SET beats = beats + 1 WHERE id = 1");
            mysql.markUp();
        } catch (SQLException e) {
            if (Unavailable.isRefusedWrite(e)) {
                // New connections lead to the new primary.
                pool.getHikariPoolMXBean().softEvictConnections();
            }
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
