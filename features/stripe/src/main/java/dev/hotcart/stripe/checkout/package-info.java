/** An order's Checkout Session, from the buyer's click until it is paid or expired. */
@NullMarked
package dev.hotcart.stripe.checkout;

import org.jspecify.annotations.NullMarked;
