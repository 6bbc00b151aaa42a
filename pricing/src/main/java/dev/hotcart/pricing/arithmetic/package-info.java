/** Percents, rounding and shares of an amount. */
@NullMarked
package dev.hotcart.pricing.arithmetic;

import org.jspecify.annotations.NullMarked;
