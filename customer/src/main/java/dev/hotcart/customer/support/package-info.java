/** Looking customers up, blocking them and erasing them. */
@NullMarked
package dev.hotcart.customer.support;

import org.jspecify.annotations.NullMarked;
