package dev.hotcart.inventory.stock;

import dev.hotcart.common.AsString;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.inventory.StockAdjusted;
import dev.hotcart.outbox.Change;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.hibernate.annotations.Immutable;

/** Units that came into the shop, or left it other than by an order. */
@SuppressWarnings("UnusedVariable") // Hibernate reads the fields that only queries need.
@Entity
@Immutable
@Table(name = "stock_adjustment")
class Adjustment {

    @Schema(name = "Adjustment")
    record Details(
            @AsString long id,
            String sku,
            long delta,
            String reason,
            Instant createdAt,

            @Schema(description = "The person or API key that made it") @AsString
            long by) {}

    @Id
    private long id;

    private long adminId;
    private String idempotencyKey;
    private String sku;
    private long delta;
    private String reason;
    private Instant createdAt;

    protected Adjustment() {}

    Adjustment(long id, IdempotencyKey key, AdjustmentRequest request, Instant createdAt) {
        this.id = id;
        this.adminId = key.callerId();
        this.idempotencyKey = key.value();
        this.sku = request.sku();
        this.delta = request.delta();
        this.reason = request.reason();
        this.createdAt = createdAt;
    }

    boolean wasMadeBy(AdjustmentRequest request) {
        return request.equals(new AdjustmentRequest(sku, delta, reason));
    }

    Change toChange(long stockVersion) {
        return new Change(sku, stockVersion, createdAt, new StockAdjusted(id, sku, delta, reason));
    }

    Details details() {
        return new Details(id, sku, delta, reason, createdAt, adminId);
    }
}
