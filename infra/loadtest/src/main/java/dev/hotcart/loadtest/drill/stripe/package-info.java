/** Buyers who pay through a Stripe that misbehaves. */
@NullMarked
package dev.hotcart.loadtest.drill.stripe;

import org.jspecify.annotations.NullMarked;
