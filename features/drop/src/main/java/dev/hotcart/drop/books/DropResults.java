package dev.hotcart.drop.books;

import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.drop.schedule.Drop;
import dev.hotcart.drop.schedule.DropTable;
import dev.hotcart.order.OrderStatus;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Counts, for each SKU of a drop, who entered and what became of the orders. */
@Service
class DropResults {
    record SkuResult(
            String sku,
            @Schema(description = "0 except in a draw") long entries,
            long waiting,

            @Schema(description = "Orders: the paid, the lapsed, and those that can still be paid")
            long winners,

            long paid,

            @Schema(description = "Cancelled, or closed unpaid")
            long lapsed) {
        SkuResult plus(SkuResult more) {
            return new SkuResult(
                    sku,
                    entries + more.entries,
                    waiting + more.waiting,
                    winners + more.winners,
                    paid + more.paid,
                    lapsed + more.lapsed);
        }
    }

    private final Limit heavyWork;
    private final DropTable drops;
    private final DropLines lines;
    private final JdbcClient jdbc;

    DropResults(Limits limits, DropTable drops, DropLines lines, JdbcClient jdbc) {
        this.heavyWork = limits.named("drop-results");
        this.drops = drops;
        this.lines = lines;
        this.jdbc = jdbc;
    }

    List<SkuResult> of(long dropId) {
        return heavyWork.call(() -> count(drops.get(dropId)));
    }

    private List<SkuResult> count(Drop drop) {
        Map<String, SkuResult> results = new LinkedHashMap<>();
        Consumer<SkuResult> add = part -> results.merge(part.sku(), part, SkuResult::plus);
        drop.skus().forEach(sku -> add.accept(new SkuResult(sku, 0, 0, 0, 0, 0)));
        jdbc.sql(
                        "SELECT sku, COUNT(*), SUM(state = 'WAITING') FROM drop_entry WHERE drop_id = ? AND sku != '' GROUP BY sku")
                .param(drop.id())
                .query(row -> {
                    add.accept(new SkuResult(row.getString(1), row.getLong(2), row.getLong(3), 0, 0, 0));
                });
        lines.forEach(drop.id(), line -> {
            boolean lapsed = DropAudit.isAbandoned(line.status());
            boolean paid = !lapsed && line.status() != OrderStatus.PENDING_PAYMENT;
            add.accept(new SkuResult(line.sku(), 0, 0, 1, paid ? 1 : 0, lapsed ? 1 : 0));
        });
        return List.copyOf(results.values());
    }
}
