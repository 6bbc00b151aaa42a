package dev.hotcart.inventory;

/** What a stock row held at one version. A SKU that was never stocked is at version 0. */
public record StockSnapshot(String sku, long available, long version) {}
