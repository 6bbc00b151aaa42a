package dev.hotcart.order.payment;

enum RefundStatus {
    DUE,
    SETTLED
}
