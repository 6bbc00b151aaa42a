/** Accounts and login sessions. Other modules see a customer only as a {@link dev.hotcart.common.Caller}. */
@NullMarked
package dev.hotcart.customer;

import org.jspecify.annotations.NullMarked;
