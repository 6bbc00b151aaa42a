/** How a product appears in a customer's lists. */
@NullMarked
package dev.hotcart.shopper.card;

import org.jspecify.annotations.NullMarked;
