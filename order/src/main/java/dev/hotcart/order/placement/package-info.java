/** Placing orders in batches: queue, gate, commit. */
@NullMarked
package dev.hotcart.order.placement;

import org.jspecify.annotations.NullMarked;
