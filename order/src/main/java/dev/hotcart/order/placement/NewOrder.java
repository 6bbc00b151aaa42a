package dev.hotcart.order.placement;

import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderEvent;
import dev.hotcart.order.lifecycle.Line;
import dev.hotcart.order.lifecycle.OrderEvents;
import dev.hotcart.outbox.Change;
import java.util.List;
import java.util.stream.Stream;

/** An accepted order on its way into MySQL. */
record NewOrder(OrderRequest request, List<Line> lines, OrderDetails details) {

    /** There is nothing to pay, so it is paid at once. */
    boolean isFree() {
        return details.total() == 0;
    }

    /** A version for each step of the history. */
    int version() {
        return details.history().size();
    }

    Stream<Change> changes() {
        Change placed = change(1, OrderEvents.placed(details));
        return isFree()
                ? Stream.of(placed, change(2, OrderEvents.paid(details, details.createdAt())))
                : Stream.of(placed);
    }

    private Change change(int version, OrderEvent event) {
        return new Change(Long.toString(details.id()), version, details.createdAt(), event, request.traceParent());
    }
}
