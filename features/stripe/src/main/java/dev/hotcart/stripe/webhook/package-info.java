/** Stripe's events. */
@NullMarked
package dev.hotcart.stripe.webhook;

import org.jspecify.annotations.NullMarked;
