package dev.hotcart.catalog.category;

import static java.util.Objects.requireNonNullElse;

import dev.hotcart.common.AsString;
import org.jspecify.annotations.Nullable;

public record Category(
        @AsString long id, String name, @AsString @Nullable Long parentId, Long version) {

    /** A copy that format 2 left in Redis has no version. */
    public Category {
        version = requireNonNullElse(version, 1L);
    }
}
