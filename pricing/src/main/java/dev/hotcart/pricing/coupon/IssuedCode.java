package dev.hotcart.pricing.coupon;

import dev.hotcart.common.AsString;

/** A new coupon, without its terms. */
record IssuedCode(@AsString long id, String code) {}
