/** What an admin does with an order after its payment. */
@NullMarked
package dev.hotcart.order.fulfilment;

import org.jspecify.annotations.NullMarked;
