/** Placing orders in batches: queue, gate, commit, settle. */
@NullMarked
package dev.hotcart.order.placement;

import org.jspecify.annotations.NullMarked;
