package dev.hotcart.order;

/** Units of one line in one refund, and what they were worth. */
public record RefundedLine(String sku, int quantity, long amount) {}
