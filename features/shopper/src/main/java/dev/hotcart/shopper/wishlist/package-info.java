/** Wishlists: recorded in MySQL, and read from a Set in Redis. */
@NullMarked
package dev.hotcart.shopper.wishlist;

import org.jspecify.annotations.NullMarked;
