/** Staff and API keys, each with a role. */
@NullMarked
package dev.hotcart.customer.staff;

import org.jspecify.annotations.NullMarked;
