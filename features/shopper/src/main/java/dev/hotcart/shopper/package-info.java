/** A customer's cart, wishlist, recent views, check-ins and inbox, each on the Redis structure made for it. */
@NullMarked
package dev.hotcart.shopper;

import org.jspecify.annotations.NullMarked;
