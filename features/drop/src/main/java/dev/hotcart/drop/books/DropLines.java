package dev.hotcart.drop.books;

import dev.hotcart.order.OrderBooks;
import dev.hotcart.order.OrderStatus;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Walks through the lines that were ordered in drops, a few thousand at a time, and asks how their orders stand. */
@Repository
class DropLines {
    /** @param status null if there is no such order */
    record Line(
            long orderId,
            String sku,
            boolean lapsed,
            @Nullable OrderStatus status) {}

    private static final int ROWS_PER_READ = 2_000;

    private final JdbcClient jdbc;
    private final OrderBooks orders;

    DropLines(JdbcClient jdbc, OrderBooks orders) {
        this.jdbc = jdbc;
        this.orders = orders;
    }

    /** @param dropId null for all drops */
    void forEach(@Nullable Long dropId, Consumer<Line> action) {
        for (List<Line> lines = after(dropId, 0, "");
                !lines.isEmpty();
                lines = after(dropId, lines.getLast().orderId(), lines.getLast().sku())) {
            Map<Long, OrderStatus> statuses =
                    orders.statusesOf(lines.stream().map(Line::orderId).toList());
            lines.forEach(line ->
                    action.accept(new Line(line.orderId(), line.sku(), line.lapsed(), statuses.get(line.orderId()))));
        }
    }

    private List<Line> after(@Nullable Long dropId, long orderId, String sku) {
        return jdbc.sql("""
                SELECT order_id, sku, lapsed FROM drop_line
                WHERE (:dropId IS NULL OR drop_id = :dropId) AND order_id >= :orderId AND (order_id > :orderId OR sku > :sku)
                ORDER BY order_id, sku LIMIT :rows""")
                .param("dropId", dropId)
                .param("orderId", orderId)
                .param("sku", sku)
                .param("rows", ROWS_PER_READ)
                .query((row, _) -> new Line(row.getLong(1), row.getString(2), row.getBoolean(3), null))
                .list();
    }
}
