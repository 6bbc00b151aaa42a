package dev.hotcart.app.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.infra.Servers;
import dev.hotcart.infra.TestServers;
import java.util.UUID;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

class ReleasedSchemaTest {

    @ParameterizedTest
    @MethodSource("dev.hotcart.app.compatibility.Format#all")
    void noReleasedMigrationIsEditedOrRemoved(Format format) {
        Flyway flyway = Flyway.configure()
                .dataSource(databaseOf(format))
                .outOfOrder(true)
                .ignoreMigrationPatterns("*:pending")
                .load();

        assertThat(flyway.info().applied()).isNotEmpty();
        assertThat(flyway.validateWithResult().invalidMigrations)
                .extracting(migration -> migration.errorDetails.errorMessage)
                .isEmpty();
    }

    /** Not from Backends, which would empty the Redis of the shop that other tests share. */
    private static DataSource databaseOf(Format format) {
        String name = "schema_" + UUID.randomUUID().toString().substring(0, 8);
        JdbcClient.create(connect("")).sql("CREATE DATABASE " + name).update();
        DataSource database = connect(name);
        MysqlDump.load(format.mysql(), database);
        return database;
    }

    private static DataSource connect(String database) {
        Servers servers = TestServers.shared();
        return new DriverManagerDataSource(servers.jdbcUrl(database), servers.mysqlUser(), servers.mysqlPassword());
    }
}
