package dev.hotcart.catalog;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Published in the process, on the request's thread: a listener must neither block nor throw.
 *
 * @param visitor tells visitors apart, and says nothing about them
 */
public record ProductViewed(long productId, @Nullable Long customerId, String visitor, Instant at) {}
