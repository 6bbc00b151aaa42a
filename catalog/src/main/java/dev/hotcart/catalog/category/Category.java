package dev.hotcart.catalog.category;

import dev.hotcart.common.AsString;
import org.jspecify.annotations.Nullable;

public record Category(
        @AsString long id, String name, @AsString @Nullable Long parentId) {}
