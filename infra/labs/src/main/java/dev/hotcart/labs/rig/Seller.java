package dev.hotcart.labs.rig;

/** One instance of a shop, as a buyer sees it. */
public interface Seller {
    /** Returns false for "sold out". */
    boolean order(OrderForm order);

    /** Is called every 50 ms. */
    default void workInBackground() {}
}
