/** The cart: a Hash in Redis, priced and checked out from MySQL. */
@NullMarked
package dev.hotcart.shopper.cart;

import org.jspecify.annotations.NullMarked;
