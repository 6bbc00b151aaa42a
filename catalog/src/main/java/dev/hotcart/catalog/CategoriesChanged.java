package dev.hotcart.catalog;

import dev.hotcart.common.AsString;
import dev.hotcart.outbox.EventType;

@EventType("catalog.categories-changed")
public record CategoriesChanged(@AsString long categoryId) {}
