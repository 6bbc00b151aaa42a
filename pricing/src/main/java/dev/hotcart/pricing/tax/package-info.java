/** Tax rates, and which one applies. */
@NullMarked
package dev.hotcart.pricing.tax;

import org.jspecify.annotations.NullMarked;
