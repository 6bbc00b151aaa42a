package dev.hotcart.inventory;

import dev.hotcart.common.AsString;
import dev.hotcart.outbox.EventType;

@EventType("inventory.store-opened")
public record StoreOpened(@AsString long storeId, String name, double lat, double lon) {}
