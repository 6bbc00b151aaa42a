package dev.hotcart.order;

/** How a buyer's dispute of a payment stands for the shop. */
public enum DisputeStatus {
    /** The order is neither shipped nor refunded meanwhile. */
    OPEN,
    WON,
    /** The bank has taken the money back, which counts as a refund. */
    LOST
}
