package dev.hotcart.order;

/** Why a payment must go back. */
public enum RefundReason {
    UNKNOWN_ORDER,
    WRONG_AMOUNT,
    WRONG_CURRENCY,
    ALREADY_PAID,
    ORDER_CANCELLED,
    ORDER_CLOSED,
    ORDER_REFUNDED
}
