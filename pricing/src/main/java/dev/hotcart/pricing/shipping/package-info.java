/** Shipping methods, and what they charge. */
@NullMarked
package dev.hotcart.pricing.shipping;

import org.jspecify.annotations.NullMarked;
