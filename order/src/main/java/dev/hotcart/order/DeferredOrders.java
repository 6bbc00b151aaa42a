package dev.hotcart.order;

import dev.hotcart.common.Problem;
import dev.hotcart.common.Unavailable;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Orders that a customer asks for now, and that the shop places later in their name. */
public interface DeferredOrders {
    /**
     * @param id stands in for the idempotency key: one customer and one id make one order at most
     * @param waivesAddress for one whose address, or lack of one, was good when it was given
     */
    record Request(long id, long customerId, Map<String, Integer> quantities, OrderTerms terms, boolean waivesAddress) {
        /** The id of one that is only rehearsed. */
        public static final long TRIAL = 0;
    }

    /** Call it first, outside any transaction. It refuses an unknown store, and a customer who guesses at coupons. */
    void admit(long customerId, OrderTerms terms);

    /** For each request on its own, why checkout would refuse it at that time, stock aside. It changes nothing. */
    List<Optional<Problem>> rehearse(List<Request> requests, Instant at);

    /**
     * Places them in this order, in one transaction, and returns each one's refusal. A rule learns of the orders.
     *
     * @throws Unavailable if they must be tried again
     */
    List<Optional<Problem>> place(List<Request> requests);

    /** The shop's own, which a rule can only shorten. */
    Duration timeToPay();
}
