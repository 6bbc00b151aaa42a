package dev.hotcart.order;

import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.RowsLocked;
import dev.hotcart.pricing.Basket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.OptimisticLockingFailureException;

/**
 * A condition on orders that may count what they take, such as a limit. Declare one as a bean, and checkout applies it.
 * Rules run in the order of their {@code @Order}, which is also the order in which they lock their rows.
 *
 * <p>Two instances can pass a rule at once, so one that spans SKUs needs a guard of its own in {@link Round#store}.
 */
public interface CheckoutRule {
    /** The round of a batch that does not concern the rule. */
    Round UNCONCERNED = _ -> Optional.empty();

    /**
     * What one request wants. Its basket lacks the SKUs that are not sold.
     *
     * @param deferredId set if the shop places it, through {@link DeferredOrders}
     */
    record Purchase(
            long customerId,
            Basket basket,
            @Nullable Long deferredId,
            @Nullable Long termsVersion) {
        /** Whether the buyer asked for it earlier, and met the conditions of that time. */
        public boolean wasAcceptedEarlier() {
            return deferredId != null && deferredId != DeferredOrders.Request.TRIAL;
        }
    }

    /** The rule at work on one batch, in that batch's transaction and on its thread. One that counts nothing is a lambda. */
    interface Round {
        /** Returns the refusal, if any, counting what earlier purchases of the batch took. It only reads memory. */
        Optional<Problem> judge(Purchase purchase);

        /** It counts only if it is shorter than the shop's. */
        default Optional<Duration> timeToPay(Purchase purchase) {
            return Optional.empty();
        }

        /** Notes, in memory, a purchase that every rule has passed. */
        default void take(Purchase purchase, long orderId) {}

        /** @throws OptimisticLockingFailureException if what was loaded no longer holds; the batch then runs again */
        default void store() {}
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
    default void release(List<Long> orderIds) {}

    /** For a cart: the most units that each SKU's line may have, of those that the rule limits. */
    default Map<String, Long> unitsLeft(Purchase purchase) {
        return Map.of();
    }

    /** A refusal that says more than "sold out", which comes before any rule. It only reads memory. */
    default Optional<Problem> insteadOfSoldOut(Set<String> skus) {
        return Optional.empty();
    }
}
