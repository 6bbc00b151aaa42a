package dev.hotcart.labs.rig;

/** An order for one unit. A retry has the same {@code key}. */
public record OrderForm(long customerId, String sku, String key) {}
