/** How the Redisson client is set up. */
@NullMarked
package dev.hotcart.redis.client;

import org.jspecify.annotations.NullMarked;
