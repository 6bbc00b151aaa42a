/** Signing up, passwords, and the admin's account. */
@NullMarked
package dev.hotcart.customer.account;

import org.jspecify.annotations.NullMarked;
