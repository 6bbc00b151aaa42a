package dev.hotcart.app.compatibility;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.infra.Servers;
import dev.hotcart.infra.TestServers;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** During an upgrade, and after a rollback, the released code runs on today's schema. */
class ReleasedSchemaTest {

    private record Column(
            String owner, String name, String type, String fullType, long size, boolean nullable, boolean optional) {

        String path() {
            return owner + "." + name;
        }

        /** A column may grow, also from TEXT to MEDIUMTEXT, and an ENUM may get values at its end. */
        boolean takesAllOf(Column released) {
            boolean sameValues = !type.equals("enum") || fullType.startsWith(released.fullType.replaceAll("\\)$", ""));
            boolean bothText = type.endsWith("text") && released.type.endsWith("text");
            return (type.equals(released.type) || bothText)
                    && sameValues
                    && size >= released.size
                    && (nullable || !released.nullable)
                    && (optional || !released.optional);
        }
    }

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

    @ParameterizedTest
    @MethodSource("dev.hotcart.app.compatibility.Format#all")
    void theReleasedStatementsStillFitTheMigratedTables(Format format) {
        DataSource database = databaseOf(format);
        Map<String, Column> released = columnsOf(database);
        Set<String> releasedTables =
                released.values().stream().map(Column::owner).collect(Collectors.toSet());

        Flyway.configure().dataSource(database).outOfOrder(true).load().migrate();

        Map<String, Column> today = columnsOf(database);
        assertThat(today.keySet()).as("columns").contains("orders.total").containsAll(released.keySet());
        assertThat(released.values())
                .as("columns that take less than they did")
                .filteredOn(column -> !today.get(column.path()).takesAllOf(column))
                .isEmpty();
        assertThat(today.values())
                .as("new columns that a released INSERT cannot leave out")
                .filteredOn(column -> releasedTables.contains(column.owner()) && !released.containsKey(column.path()))
                .filteredOn(column -> !column.optional())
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

    private static Map<String, Column> columnsOf(DataSource database) {
        return JdbcClient.create(database).sql("""
                SELECT table_name AS owner, column_name AS name, data_type AS type, column_type AS full_type,
                       COALESCE(character_maximum_length, numeric_precision, datetime_precision, 0) AS size,
                       is_nullable = 'YES' AS nullable,
                       is_nullable = 'YES' OR column_default IS NOT NULL OR generation_expression != ''
                           OR extra = 'auto_increment' AS `optional`
                FROM information_schema.columns WHERE table_schema = DATABASE()""").query(Column.class).list().stream()
                .collect(toMap(Column::path, column -> column));
    }
}
