/** The rate limiter's scripts and its stage inside the process. */
@NullMarked
package dev.hotcart.redis.ratelimit;

import org.jspecify.annotations.NullMarked;
