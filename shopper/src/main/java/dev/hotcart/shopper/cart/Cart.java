package dev.hotcart.shopper.cart;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotcart.catalog.Offer;
import dev.hotcart.common.AsString;
import dev.hotcart.common.Money;
import io.swagger.v3.oas.annotations.media.Schema;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A cart at today's prices. */
record Cart(
        List<Line> lines,

        @Schema(description = "Of the lines that have a price; null if it is more than an order may cost") @Nullable
        Long total,

        String currency) {

    enum Status {
        AVAILABLE,
        SHORT_OF_STOCK,
        SALE_NOT_OPEN,
        NO_LONGER_SOLD,
        LIMIT_REACHED
    }

    @Schema(name = "CartLine")
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Line(
            String sku,
            int quantity,
            Status status,
            long available,

            @Schema(description = "How many more this customer may order, if a sale has a limit") @Nullable
            Long mayBuy,

            @AsString @Nullable Long productId,
            @Nullable String name,
            Map<String, String> options,
            @Nullable Long unitPrice) {

        static Line offered(Offer offer, int quantity, long available, @Nullable Long mayBuy) {
            Status status;
            if (offer.heldUntil() != null) {
                status = Status.SALE_NOT_OPEN;
            } else if (quantity > available) {
                status = Status.SHORT_OF_STOCK;
            } else if (mayBuy != null && quantity > mayBuy) {
                status = Status.LIMIT_REACHED;
            } else {
                status = Status.AVAILABLE;
            }
            return new Line(
                    offer.sku(),
                    quantity,
                    status,
                    available,
                    mayBuy,
                    offer.productId(),
                    offer.name(),
                    offer.options(),
                    offer.price());
        }

        static Line noLongerSold(String sku, int quantity, @Nullable String name) {
            return new Line(sku, quantity, Status.NO_LONGER_SOLD, 0, null, null, name, Map.of(), null);
        }

        private BigInteger cost() {
            return BigInteger.valueOf(requireNonNullElse(unitPrice, 0L)).multiply(BigInteger.valueOf(quantity));
        }
    }

    static Cart of(List<Line> lines, String currency) {
        BigInteger total = lines.stream().map(Line::cost).reduce(BigInteger.ZERO, BigInteger::add);
        boolean payable = total.compareTo(BigInteger.valueOf(Money.MAX_AMOUNT)) <= 0;
        return new Cart(lines, payable ? total.longValue() : null, currency);
    }
}
