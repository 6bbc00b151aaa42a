/** What a link in a mail does: it verifies an address, or sets a password. */
@NullMarked
package dev.hotcart.customer.link;

import org.jspecify.annotations.NullMarked;
