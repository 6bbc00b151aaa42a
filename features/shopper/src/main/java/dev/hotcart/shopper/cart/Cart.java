package dev.hotcart.shopper.cart;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotcart.catalog.DropTerms;
import dev.hotcart.catalog.Offer;
import dev.hotcart.common.AsString;
import dev.hotcart.pricing.Quote;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A cart at today's prices, as it would be ordered with no address and no coupon. The amounts are of the lines that have
 * a price, and null if they come to more than an order may cost.
 */
record Cart(
        List<Line> lines,
        @Nullable Long subtotal,
        @Nullable Long discount,
        @Nullable Long shipping,
        @Nullable Long tax,

        @Schema(description = "Of the lines that have a price; null if it is more than an order may cost") @Nullable
        Long total,

        String currency) {

    enum Status {
        AVAILABLE,
        SHORT_OF_STOCK,
        SALE_NOT_OPEN,
        NO_LONGER_SOLD,
        LIMIT_REACHED,
        DRAW_ONLY
    }

    @Schema(name = "CartLine")
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Line(
            String sku,
            int quantity,
            Status status,
            long available,

            @Schema(description = "How many more this customer may order, if a sale or a drop has a limit") @Nullable
            Long mayBuy,

            @AsString @Nullable Long productId,
            @Nullable String name,
            Map<String, String> options,
            @Nullable Long unitPrice,
            @Nullable Long discount,
            @Nullable Long tax,
            @Nullable Long total) {

        static Line offered(
                Offer offer, int quantity, long available, @Nullable Long mayBuy, Quote.@Nullable Line quoted) {
            Status status;
            if (offer.heldUntil() != null) {
                status = Status.SALE_NOT_OPEN;
            } else if (offer.drop() != null && offer.drop().mode() == DropTerms.Mode.DRAW) {
                status = Status.DRAW_ONLY;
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
                    offer.price(),
                    quoted == null ? null : quoted.discount(),
                    quoted == null ? null : quoted.tax(),
                    quoted == null ? null : quoted.total());
        }

        static Line noLongerSold(String sku, int quantity, @Nullable String name) {
            return new Line(
                    sku, quantity, Status.NO_LONGER_SOLD, 0, null, null, name, Map.of(), null, null, null, null);
        }
    }

    static Cart empty(String currency) {
        return new Cart(List.of(), 0L, 0L, 0L, 0L, 0L, currency);
    }

    static Cart quoted(List<Line> lines, Quote quote) {
        return new Cart(
                lines,
                quote.subtotal(),
                quote.discount(),
                quote.shipping(),
                quote.tax(),
                quote.total(),
                quote.currency());
    }

    static Cart tooLarge(List<Line> lines, String currency) {
        return new Cart(lines, null, null, null, null, null, currency);
    }
}
