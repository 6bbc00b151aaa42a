/** Units that a customer sends back. */
@NullMarked
package dev.hotcart.aftersale.returns;

import org.jspecify.annotations.NullMarked;
