/** Documents as HTML to print. */
@NullMarked
package dev.hotcart.aftersale.print;

import org.jspecify.annotations.NullMarked;
