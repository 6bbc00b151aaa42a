/** Stripe as the payment provider. It has no API, and no module uses it. */
@NullMarked
package dev.hotcart.stripe;

import org.jspecify.annotations.NullMarked;
