package dev.hotcart.shopper.cart;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotcart.catalog.Offer;
import dev.hotcart.common.AsString;
import dev.hotcart.common.Money;
import io.swagger.v3.oas.annotations.media.Schema;
import java.math.BigInteger;
import java.util.List;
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
        NO_LONGER_SOLD
    }

    @Schema(name = "CartLine")
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Line(
            String sku,
            int quantity,
            Status status,
            long available,
            @AsString @Nullable Long productId,
            @Nullable String name,
            @Nullable Long unitPrice) {

        static Line offered(Offer offer, int quantity, long available) {
            Status byStock = available < quantity ? Status.SHORT_OF_STOCK : Status.AVAILABLE;
            Status status = offer.heldUntil() == null ? byStock : Status.SALE_NOT_OPEN;
            return new Line(offer.sku(), quantity, status, available, offer.productId(), offer.name(), offer.price());
        }

        static Line noLongerSold(String sku, int quantity, @Nullable String name) {
            return new Line(sku, quantity, Status.NO_LONGER_SOLD, 0, null, name, null);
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
