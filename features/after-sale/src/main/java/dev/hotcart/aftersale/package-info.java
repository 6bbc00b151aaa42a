/** What follows a payment: shipping, returns and the books. */
@NullMarked
package dev.hotcart.aftersale;

import org.jspecify.annotations.NullMarked;
