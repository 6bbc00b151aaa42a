package dev.hotcart.order;

import dev.hotcart.common.Problem;
import dev.hotcart.pricing.Basket;
import java.util.List;
import java.util.Optional;

/**
 * A condition on orders that may count what they take, such as a limit. Declare one as a bean, and checkout applies it.
 * Rules run in the order of their {@code @Order}, which is also the order in which they lock their rows.
 *
 * <p>Two instances can pass a rule at once, so one that spans SKUs needs a guard of its own in {@link Round#store}.
 */
public interface CheckoutRule {

    /** What one request wants. Its basket lacks the SKUs that are not sold. */
    record Purchase(long customerId, Basket basket) {}

    /** The rule at work on one batch, in that batch's transaction and on its thread. */
    interface Round {

        /** Answers the refusal, if any, counting what earlier purchases of the batch took. It only reads memory. */
        Optional<Problem> judge(Purchase purchase);

        /** Notes, in memory, a purchase that every rule has passed. */
        void take(Purchase purchase);

        /** @throws OptimisticLockingFailureException if what was loaded no longer holds; the batch then runs again */
        void store();
    }

    /**
     * Reads what the batch needs, and nothing if no purchase concerns the rule.
     *
     * @param lock true after a lost race, so that no instance starves
     */
    Round load(List<Purchase> batch, boolean lock);

    /**
     * Gives back what these orders took, in the transaction that cancels or closes them. There is at least one.
     *
     * @throws RowsLocked with the ids of the orders for which it cannot do so now
     */
    void release(List<Long> orderIds);
}
