package dev.hotcart.catalog.sale;

import dev.hotcart.catalog.Sale;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

@Repository
class SaleTable {

    private final JdbcClient jdbc;

    SaleTable(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    private static Sale toSale(ResultSet row) throws SQLException {
        return new Sale(
                row.getLong("id"),
                row.getString("sku"),
                row.getLong("price"),
                row.getTimestamp("starts_at").toInstant(),
                row.getTimestamp("ends_at").toInstant(),
                row.getObject("limit_per_customer", Integer.class),
                row.getBoolean("hold_back"));
    }

    void insert(Sale sale) {
        jdbc.sql("""
                INSERT INTO sale (id, sku, price, starts_at, ends_at, limit_per_customer, hold_back)
                VALUES (:id, :sku, :price, :startsAt, :endsAt, :limitPerCustomer, :holdBack)""").paramSource(sale).update();
    }

    void delete(long id) {
        jdbc.sql("DELETE FROM sale WHERE id = ?").param(id).update();
    }

    Sale get(long id) {
        return select("WHERE id = ?", id).stream().findFirst().orElseThrow(() -> Problem.notFound("sale"));
    }

    List<Sale> notEnded(Collection<String> skus, Instant now) {
        return skus.isEmpty()
                ? List.of()
                : jdbc.sql("SELECT * FROM sale FORCE INDEX (by_sku) WHERE sku IN (:skus) AND ends_at > :now")
                        .param("skus", skus)
                        .param("now", now)
                        .query((row, _) -> toSale(row))
                        .list();
    }

    Page<Sale> list(Paging paging) {
        return paging.toPage(
                select("WHERE id < ? ORDER BY id DESC LIMIT ?", paging.beforeId(), paging.rowsToRead()), Sale::id);
    }

    private List<Sale> select(String condition, Object... parameters) {
        return jdbc.sql("SELECT * FROM sale " + condition)
                .params(parameters)
                .query((row, _) -> toSale(row))
                .list();
    }
}
