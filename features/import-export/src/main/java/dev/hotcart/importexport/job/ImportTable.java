package dev.hotcart.importexport.job;

import static java.util.Objects.requireNonNullElse;

import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import dev.hotcart.importexport.format.Finding;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import tools.jackson.databind.json.JsonMapper;

@Repository
class ImportTable {
    private static final String SELECT = """
            SELECT id, status, dry_run, sets_stock, started_by, created_at, row_count, products, variants, errors, warnings,
                   IF(status = 'DONE', 100, 99 * done DIV GREATEST(total, 1)) AS percent, IF(:rows = 1, problems, NULL) AS problems
            FROM catalog_import WHERE id BETWEEN :firstId AND :lastId ORDER BY id DESC LIMIT :rows""";

    private final JdbcClient jdbc;
    private final JsonMapper json;
    private final Clock clock;

    ImportTable(JdbcClient jdbc, JsonMapper json, Clock clock) {
        this.jdbc = jdbc;
        this.json = json;
        this.clock = clock;
    }

    Import get(long id) {
        return select(id, id, 1).stream().findFirst().orElseThrow(() -> Problem.notFound("import"));
    }

    Page<Import> list(Paging paging) {
        return paging.toPage(select(0, paging.beforeId() - 1, paging.rowsToRead()), Import::id);
    }

    void requireNoneRunning() {
        jdbc.sql("SELECT id FROM catalog_import WHERE running = TRUE")
                .query((row, _) -> row.getString(1))
                .optional()
                .ifPresent(id -> {
                    throw Problem.conflict("import-running", "Another import is running. Wait until it has ended.")
                            .with("importId", id);
                });
    }

    void insert(long id, boolean dryRun, boolean setsStock, long byId) {
        jdbc.sql(
                        "INSERT INTO catalog_import (id, status, dry_run, sets_stock, started_by, created_at) VALUES (?, 'RUNNING', ?, ?, ?, ?)")
                .params(id, dryRun, setsStock, byId, clock.instant())
                .update();
    }

    /** How many products are done. Empty once the import has ended. */
    Optional<Integer> lockProgress(long id) {
        return jdbc.sql("SELECT done FROM catalog_import WHERE id = ? AND running FOR UPDATE")
                .param(id)
                .query((row, _) -> row.getInt(1))
                .optional();
    }

    void saveProgress(long id, int done, Tally tally) {
        jdbc.sql(
                        "UPDATE catalog_import SET done = ?, total = ?, row_count = ?, products = ?, variants = ?, errors = ?, warnings = ? WHERE id = ? AND running")
                .params(done, tally.total, tally.rows, tally.products, tally.variants, tally.errors, tally.warnings, id)
                .update();
    }

    void end(long id, Import.Status status, List<Finding> problems) {
        jdbc.sql("UPDATE catalog_import SET status = ?, problems = ? WHERE id = ? AND running")
                .params(
                        status.name(),
                        json.writeValueAsString(problems.stream()
                                .sorted(Comparator.comparingInt(Finding::row))
                                .toList()),
                        id)
                .update();
    }

    private List<Import> select(long firstId, long lastId, int rows) {
        return jdbc.sql(SELECT)
                .param("firstId", firstId)
                .param("lastId", lastId)
                .param("rows", rows)
                .query((row, _) -> toImport(row))
                .list();
    }

    private Import toImport(ResultSet row) throws SQLException {
        return new Import(
                row.getLong("id"),
                Import.Status.valueOf(row.getString("status")),
                row.getBoolean("dry_run"),
                row.getBoolean("sets_stock"),
                row.getLong("started_by"),
                row.getTimestamp("created_at").toInstant(),
                row.getInt("percent"),
                row.getInt("row_count"),
                row.getInt("products"),
                row.getInt("variants"),
                row.getInt("errors"),
                row.getInt("warnings"),
                List.of(json.readValue(requireNonNullElse(row.getString("problems"), "[]"), Finding[].class)));
    }
}
