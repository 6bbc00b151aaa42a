package dev.hotcart.analytics.bestseller;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.hotcart.analytics.calendar.Period;
import dev.hotcart.analytics.leaderboard.Selection;
import dev.hotcart.analytics.leaderboard.Standing;
import dev.hotcart.common.mysql.MultiRowInsert;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/**
 * The units of each SKU in each period. Every change to a total takes the next version of its board, so the rows above
 * a version are exactly what a copy at that version lacks.
 */
@Repository
class TotalsTable {

    record Total(String sku, long units, long version) {}

    private final JdbcTemplate template;
    private final JdbcClient jdbc;

    TotalsTable(JdbcTemplate template, JdbcClient jdbc) {
        this.template = template;
        this.jdbc = jdbc;
    }

    /** In the caller's transaction. The boards' rows stay locked until it ends, so versions commit in order. */
    void add(Map<Period, Map<String, Long>> units) {
        MultiRowInsert boards = new MultiRowInsert("best_seller_board (board, version)");
        units.entrySet().stream()
                // Two instances that lock in one order cannot deadlock.
                .sorted(Map.Entry.comparingByKey(Comparator.comparing(Period::name)))
                .forEach(board ->
                        boards.add(board.getKey().name(), board.getValue().size()));
        boards.executeOrUpdate(template, "version = best_seller_board.version + new.version");

        MultiRowInsert totals = new MultiRowInsert("best_seller_total (board, sku, units, version)");
        versions(units.keySet()).forEach((period, latest) -> {
            long version = latest;
            for (Map.Entry<String, Long> change :
                    requireNonNull(units.get(period)).entrySet()) {
                totals.add(period.name(), change.getKey(), change.getValue(), version--);
            }
        });
        totals.executeOrUpdate(template, "units = best_seller_total.units + new.units, version = new.version");
    }

    /** Leaves out the periods in which nothing was sold. */
    Map<Period, Long> versions(Collection<Period> periods) {
        Map<String, Period> byName = periods.stream().collect(toMap(Period::name, period -> period));
        Map<Period, Long> versions = new HashMap<>();
        if (!periods.isEmpty()) {
            jdbc.sql("SELECT board, version FROM best_seller_board WHERE board IN (:boards)")
                    .param("boards", byName.keySet())
                    .query(row -> {
                        versions.put(requireNonNull(byName.get(row.getString("board"))), row.getLong("version"));
                    });
        }
        return versions;
    }

    long version(Period period) {
        return versions(List.of(period)).getOrDefault(period, 0L);
    }

    List<Total> changedAfter(long version, Period period, int limit) {
        return jdbc.sql("""
                SELECT sku, units, version FROM best_seller_total
                WHERE board = ? AND version > ? ORDER BY version LIMIT ?""")
                .params(period.name(), version, limit)
                .query((row, _) -> new Total(row.getString("sku"), row.getLong("units"), row.getLong("version")))
                .list();
    }

    /** The binary collation orders SKUs as Redis does, so both give the same ranks. */
    List<Standing> read(Period period, Selection selection) {
        return switch (selection) {
            case Selection.Ranks(int after, int count) ->
                jdbc.sql("""
                    SELECT sku, units FROM best_seller_total
                    WHERE board = ? AND units > 0 ORDER BY units DESC, sku LIMIT ? OFFSET ?""")
                        .params(period.name(), count, after)
                        .query((row, index) ->
                                new Standing(after + 1L + index, row.getString("sku"), row.getLong("units")))
                        .list();
            case Selection.Member(String sku) ->
                jdbc.sql("""
                    SELECT units, (SELECT COUNT(*) FROM best_seller_total other WHERE other.board = own.board
                        AND (other.units > own.units OR other.units = own.units AND other.sku < own.sku)) AS ahead
                    FROM best_seller_total own WHERE board = ? AND sku = ? AND units > 0""")
                        .params(period.name(), sku)
                        .query((row, _) -> new Standing(row.getLong("ahead") + 1, sku, row.getLong("units")))
                        .list();
        };
    }
}
