package dev.hotcart.order.placement;

import dev.hotcart.common.Problem;
import dev.hotcart.order.domain.Order;
import java.util.List;

/** How an {@link OrderRequest} ends. */
sealed interface Outcome {

    /** As metrics name it. A refusal goes by the code that its buyer gets. */
    default String label() {
        return switch (this) {
            case Placed _ -> "placed";
            case TryAgain _ -> "try-again";
            case Repeated _ -> "repeated";
            case Refused(Problem reason) -> reason.code();
        };
    }

    /** Orders in flight hold the last units, and may yet fail. */
    record TryAgain() implements Outcome {}

    record Placed(Order order) implements Outcome {}

    /** An earlier request with this key made the order. */
    record Repeated(long orderId) implements Outcome {}

    /** A refusal moves nothing, and does not use up the key. */
    record Refused(Problem reason) implements Outcome {

        static final String SOLD_OUT = "sold-out";

        static Refused soldOut(List<String> skus) {
            return new Refused(Problem.conflict(SOLD_OUT, "Too little is left of the SKUs in skus.")
                    .with("skus", skus));
        }
    }
}
