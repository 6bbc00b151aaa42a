/** What becomes of the cart, views, check-ins, inbox and wishlist of a customer who is erased. */
@NullMarked
package dev.hotcart.shopper.erasure;

import org.jspecify.annotations.NullMarked;
