package dev.hotcart.app.compatibility;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.sql.DataSource;
import org.springframework.core.io.FileSystemResource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.init.ResourceDatabasePopulator;

/** A database as SQL, with Flyway's history. The test servers may have no mysqldump. */
final class MysqlDump {

    private MysqlDump() {}

    static void save(JdbcClient sql, Path file) throws IOException {
        StringBuilder dump = new StringBuilder("SET FOREIGN_KEY_CHECKS = 0;\n");
        for (String table : sql.sql("SHOW TABLES").query(String.class).list()) {
            dump.append(sql.sql("SHOW CREATE TABLE `" + table + "`")
                    .query((row, _) -> "\n" + row.getString(2) + ";\n")
                    .single());
            insertsOf(table, sql).forEach(dump::append);
        }
        Files.writeString(file, dump);
    }

    static void load(Path file, DataSource database) {
        new ResourceDatabasePopulator(false, false, UTF_8.name(), new FileSystemResource(file)).execute(database);
    }

    private static List<String> insertsOf(String table, JdbcClient sql) {
        record Column(String name, String type) {
            String literal() {
                return type.matches(".*(binary|blob)")
                        ? "CONCAT('UNHEX(', QUOTE(HEX(`" + name + "`)), ')')"
                        : "QUOTE(CONVERT(`" + name + "` USING utf8mb4))";
            }
        }
        List<Column> columns = sql.sql("""
                SELECT column_name, data_type FROM information_schema.columns
                WHERE table_schema = DATABASE() AND table_name = ? AND generation_expression = ''
                ORDER BY ordinal_position""")
                .param(table)
                .query((row, _) -> new Column(row.getString(1), row.getString(2)))
                .list();
        String names = columns.stream().map(column -> "`" + column.name() + "`").collect(joining(", "));
        String literals = columns.stream().map(Column::literal).collect(joining(", "));
        return sql.sql("SELECT CONCAT_WS(', ', %s) FROM `%s`".formatted(literals, table))
                .query((row, _) -> "INSERT INTO `%s` (%s) VALUES (%s);\n".formatted(table, names, row.getString(1)))
                .list();
    }
}
