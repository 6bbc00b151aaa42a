/** Payments as the provider reports them, and the refunds that are due. */
@NullMarked
package dev.hotcart.order.payment;

import org.jspecify.annotations.NullMarked;
