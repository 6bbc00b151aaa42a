/** Reaches Stripe: settings, pace, amounts and failures. */
@NullMarked
package dev.hotcart.stripe.client;

import org.jspecify.annotations.NullMarked;
