package dev.hotcart.order.placement;

import dev.hotcart.catalog.Catalog;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.Money;
import dev.hotcart.common.Problem;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.Orders;
import java.time.Instant;
import java.util.List;

/** How an {@link OrderRequest} ends. */
sealed interface Outcome {

    /** As metrics name it. A refusal goes by the code that its buyer gets. */
    default String label() {
        return switch (this) {
            case Placed _ -> "placed";
            case Repeated _ -> "repeated";
            case Refusal refusal -> refusal.toProblem().code();
        };
    }

    record Placed(OrderDetails order) implements Outcome {}

    /** An earlier request with this key made the order. */
    record Repeated(long orderId) implements Outcome {}

    /** A refusal moves nothing, and does not use up the key. */
    sealed interface Refusal extends Outcome {

        default Problem toProblem() {
            return switch (this) {
                case KeyReused _ -> IdempotencyKey.reused();
                case AlreadyOrdered(long orderId) -> Orders.alreadyOrdered(orderId);
                case UnknownSkus(List<String> skus) -> Catalog.unknownSkus(skus);
                case SoldOut(List<String> skus) ->
                    Problem.conflict("sold-out", "Too little is left of the SKUs in skus.")
                            .with("skus", skus);
                case SaleNotOpen(String sku, Instant opensAt) ->
                    Problem.conflict("sale-not-open", "This SKU cannot be ordered before " + opensAt + ".")
                            .with("skus", List.of(sku))
                            .with("opensAt", opensAt);
                case LimitReached(String sku, int limit) ->
                    Problem.conflict("limit-reached", "The sale allows each customer " + limit + " of this SKU.")
                            .with("skus", List.of(sku))
                            .with("limit", limit);
                case TotalTooLarge _ ->
                    Problem.unprocessable(
                            "total-too-large", "An order's total can be " + Money.MAX_AMOUNT + " at most.");
                case PriceChanged(long total) ->
                    Problem.conflict("price-changed", "The order now comes to " + total + ".")
                            .with("total", total);
            };
        }
    }

    record KeyReused() implements Refusal {}

    record AlreadyOrdered(long orderId) implements Refusal {}

    record UnknownSkus(List<String> skus) implements Refusal {}

    record SoldOut(List<String> skus) implements Refusal {}

    record SaleNotOpen(String sku, Instant opensAt) implements Refusal {}

    record LimitReached(String sku, int limit) implements Refusal {}

    record TotalTooLarge() implements Refusal {}

    record PriceChanged(long total) implements Refusal {}
}
