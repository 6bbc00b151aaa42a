/** Keeps a payment's refunds the same here and at Stripe. */
@NullMarked
package dev.hotcart.stripe.refund;

import org.jspecify.annotations.NullMarked;
