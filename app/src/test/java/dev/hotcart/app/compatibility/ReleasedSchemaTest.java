package dev.hotcart.app.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.common.Sha256;
import dev.hotcart.infra.Servers;
import dev.hotcart.infra.TestServers;
import java.util.UUID;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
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

    @Test
    void regionsPeopleAndPunycodeAreMigrated() {
        DataSource database = databaseOf(new Format("format-2"));
        JdbcClient sql = JdbcClient.create(database);
        long drop = sql.sql("SELECT id FROM product_drop").query(Long.class).single();
        Stream.of(
                        "INSERT INTO tax_rate VALUES (1, 'QST', 'CA', 'Québec', NULL, 15, FALSE), (2, 'Odd', 'CA', 'Downtown', NULL, 1, FALSE)",
                        "INSERT INTO customer (id, email, name, created_at) VALUES (1, 'cy+2@example.com', '', NOW()), (2, 'jo@bücher.example', '', NOW())",
                        "INSERT INTO coupon_use VALUES ('ONCE', 1, 1)",
                        "INSERT INTO drop_entry VALUES (3, %d, 2, '%s', 3, 'SHOE', 1, NULL, 'WAITING', NULL, NULL, 1)"
                                .formatted(drop, keyOf(drop, "jo@bücher.example")))
                .forEach(statement -> sql.sql(statement).update());

        Flyway.configure().dataSource(database).outOfOrder(true).load().migrate();

        assertThat(sql.sql("SELECT region FROM tax_rate WHERE id < 3 ORDER BY id")
                        .query(String.class)
                        .list())
                .containsExactly("QC", "Downtown");
        assertThat(sql.sql("SELECT uses FROM coupon_use").query(Integer.class).list())
                .containsExactly(2);
        assertThat(sql.sql("SELECT person FROM drop_entry WHERE id = 3")
                        .query(String.class)
                        .single())
                .isEqualTo(keyOf(drop, "jo@xn--bcher-kva.example"));
        assertThat(sql.sql("SELECT currency FROM shop_currency")
                        .query(String.class)
                        .single())
                .isEqualTo("USD");
    }

    @ParameterizedTest
    @MethodSource("dev.hotcart.app.compatibility.Format#all")
    void orderedCartsAndShipmentNumbersStayTaken(Format format) {
        DataSource database = databaseOf(format);
        JdbcClient sql = JdbcClient.create(database);
        String revision = UUID.randomUUID().toString();
        sql.sql("UPDATE orders SET cart_revision = ? WHERE shipment_day IS NOT NULL")
                .param(revision)
                .update();

        Flyway.configure().dataSource(database).outOfOrder(true).load().migrate();

        assertThat(sql.sql("""
                SELECT revision FROM ordered_cart JOIN orders ON id = order_id
                JOIN shipment_number ON day = shipment_day AND sequence = shipment_sequence""").query(String.class).list()).containsExactly(revision);
    }

    private static String keyOf(long dropId, String mailbox) {
        return Sha256.hexOf(dropId + " " + mailbox).substring(0, 32);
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
