/** Idempotent batch consumption, and dead letters. */
@NullMarked
package dev.hotcart.outbox.consume;

import org.jspecify.annotations.NullMarked;
