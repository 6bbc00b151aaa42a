package dev.hotcart.order;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotcart.common.AsString;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An order as it stands. */
@Schema(name = "Order")
@JsonInclude(JsonInclude.Include.NON_NULL)
public record OrderDetails(
        @AsString long id,
        @AsString long customerId,
        OrderStatus status,
        List<Line> lines,
        long total,
        String currency,
        Instant createdAt,
        Instant expiresAt,
        @Nullable Address shipTo,
        @AsString @Nullable Long pickupStoreId,
        @Nullable String shipmentNumber,
        List<Step> history) {

    @Schema(name = "OrderLine")
    public record Line(String sku, String name, long unitPrice, int quantity, Map<String, String> options) {

        public Line(String sku, String name, long unitPrice, int quantity) {
            this(sku, name, unitPrice, quantity, Map.of());
        }
    }

    @Schema(name = "OrderStep")
    public record Step(OrderStatus status, Instant at) {}
}
