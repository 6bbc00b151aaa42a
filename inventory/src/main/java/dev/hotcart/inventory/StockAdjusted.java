package dev.hotcart.inventory;

import dev.hotcart.common.AsString;
import dev.hotcart.outbox.EventType;

@EventType("inventory.stock-adjusted")
public record StockAdjusted(@AsString long adjustmentId, String sku, long delta, String reason) {}
