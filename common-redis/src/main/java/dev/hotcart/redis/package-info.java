/** Small Redis building blocks. None of them is the record of anything, and each says what it does without Redis. */
@NullMarked
package dev.hotcart.redis;

import org.jspecify.annotations.NullMarked;
