/** The levels and helpers of the tiered cache. */
@NullMarked
package dev.hotcart.redis.cache;

import org.jspecify.annotations.NullMarked;
