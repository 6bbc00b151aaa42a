package dev.hotcart.common;

import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.health.contributor.Status;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Probes MySQL in the background, so that no one has to wait for it to learn that it is down. */
@Component("mysql")
public class MysqlWatch implements HealthIndicator {

    private static final int PING_TIMEOUT_SECONDS = 2;

    private final Dependency mysql = new Dependency("MySQL", Status.DOWN);
    private final DataSource pool;

    MysqlWatch(DataSource pool) {
        this.pool = pool;
    }

    @Scheduled(fixedDelay = 1000)
    void probe() {
        try (Connection connection = pool.getConnection()) {
            if (!connection.isValid(PING_TIMEOUT_SECONDS)) {
                throw new SQLException("no answer to a ping");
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
