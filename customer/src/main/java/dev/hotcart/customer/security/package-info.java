/** Who may call what, and how often. */
@NullMarked
package dev.hotcart.customer.security;

import org.jspecify.annotations.NullMarked;
