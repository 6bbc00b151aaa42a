package dev.hotcart.order;

/** Declare one as a bean, and buyers can pay through it. It reports what became of the money to {@link ProviderPayments}. */
public interface PaymentProvider {
    String name();

    /**
     * The address of a page on which this unpaid order's total can be paid, the same on a repeat. It runs on the buyer's
     * request, in no transaction.
     *
     * @throws Unavailable if the provider is busy or down
     */
    String start(OrderDetails order);

    /** The buyer has asked for this unpaid order, and may just have come back from paying. It must not wait for the provider. */
    void buyerIsWaiting(long orderId);
}
