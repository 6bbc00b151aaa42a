package dev.hotcart.order;

public enum OrderStatus {
    PENDING_PAYMENT,
    PAID,
    SHIPPED,
    /** By the customer or by staff, before it was paid. */
    CANCELLED,
    /** By the shop, because the time to pay ran out. */
    CLOSED,
    REFUNDED
}
