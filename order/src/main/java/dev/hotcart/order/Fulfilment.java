package dev.hotcart.order;

import dev.hotcart.common.Problem;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Function;

/** What other modules may do to paid orders. */
public interface Fulfilment {
    sealed interface Result {}

    enum Done implements Result {
        SHIPPED,
        TRACKING_CORRECTED,
        UNCHANGED
    }

    record Refused(Problem reason) implements Result {}

    /** An order that no one else can change for now. */
    interface LockedOrder {
        OrderDetails details();

        /** Refunds what these units cost, by SKU, and returns the refund's id. */
        long refund(SortedMap<String, Long> units, boolean restock, long byId);
    }

    /** In one transaction, by order id. An order that is refused stops no other. */
    Map<Long, Result> ship(Map<Long, Tracking> parcels, long byId);

    /** Runs {@code work} in a transaction that holds the order's lock. It may run again after a lost race. */
    <T> T withLocked(long orderId, Function<LockedOrder, T> work);
}
