/** Closing the orders that were not paid in time. */
@NullMarked
package dev.hotcart.order.closing;

import org.jspecify.annotations.NullMarked;
