package dev.hotcart.inventory;

/** A SKU's units. Those that are neither available nor sold are reserved by unpaid orders. */
public record StockLevel(String sku, long received, long available, long reserved, long sold) {}
