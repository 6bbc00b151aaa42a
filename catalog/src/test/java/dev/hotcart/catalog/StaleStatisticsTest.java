package dev.hotcart.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

class StaleStatisticsTest {

    private final TestShop shop = TestShop.shared();
    private final JdbcClient sql = shop.backends().sql();

    @Test
    void detailsAndOffersScanNoTableThatHasOutgrownItsStatistics() {
        List<Item> items = Stream.generate(() -> shop.newItem(100)).limit(30).toList();
        Stream.of("variant", "sale").forEach(this::claimThatEveryRowHasTheSameKeys);
        long scansBefore = scans();

        shop.visitor().get("/products?limit=2").expect(200);
        assertThat(shop.bean(0, Catalog.class)
                        .offers(List.of(items.getFirst().sku()), shop.clock().instant()))
                .hasSize(1);

        assertThat(scans()).isEqualTo(scansBefore);
    }

    private void claimThatEveryRowHasTheSameKeys(String table) {
        sql.sql("ANALYZE TABLE " + table).query().listOfRows();
        sql.sql("""
                UPDATE mysql.innodb_index_stats SET stat_value = 1
                WHERE database_name = DATABASE() AND table_name = ? AND stat_name LIKE 'n_diff%'""").param(table).update();
        sql.sql("FLUSH TABLES " + table).update();
    }

    private long scans() {
        return sql.sql("""
                SELECT COALESCE(SUM(sum_no_index_used), 0) FROM performance_schema.events_statements_summary_by_digest
                WHERE schema_name = DATABASE() AND digest_text LIKE 'SELECT %`limit_per_customer`%`variant`%'""").query(Long.class).single();
    }
}
