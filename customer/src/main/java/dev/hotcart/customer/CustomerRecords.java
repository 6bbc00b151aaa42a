package dev.hotcart.customer;

/**
 * Declare one as a bean, and what a module holds of a customer follows their blocking and erasure. Beans run in the order of
 * their {@code @Order}. Each step is repeated a little later, for requests that were in flight.
 */
public interface CustomerRecords {
    /** Ends whatever keeps stock from other buyers. It runs in no transaction, after the block has committed. */
    void releaseHolds(long customerId, long byId);

    /**
     * Removes names and addresses, in the erasure's transaction.
     *
     * @throws Problem to refuse the erasure
     */
    void erase(long customerId);
}
