package dev.hotcart.catalog;

import dev.hotcart.common.AsString;
import dev.hotcart.outbox.EventType;

/** A product was created, edited, repriced or archived, or a sale or a drop of it was scheduled or called off. */
@EventType("catalog.product-changed")
public record ProductChanged(@AsString long productId, boolean archived) {}
