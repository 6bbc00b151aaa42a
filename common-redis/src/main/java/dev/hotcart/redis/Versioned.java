package dev.hotcart.redis;

import org.jspecify.annotations.Nullable;

/** A value with the version of its row. A null value says that there is nothing to show at that version. */
public record Versioned<V>(long version, @Nullable V value) {}
