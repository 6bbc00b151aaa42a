/** What an order costs: coupons, shipping, tax, and what comes back in a refund. */
@NullMarked
package dev.hotcart.pricing;

import org.jspecify.annotations.NullMarked;
