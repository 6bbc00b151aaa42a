/** What an admin can see of Redis and do to the caches. */
@NullMarked
package dev.hotcart.redis.diagnostics;

import org.jspecify.annotations.NullMarked;
