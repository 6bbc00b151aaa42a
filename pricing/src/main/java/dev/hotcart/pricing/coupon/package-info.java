/** Coupons, their uses and their admin routes. */
@NullMarked
package dev.hotcart.pricing.coupon;

import org.jspecify.annotations.NullMarked;
