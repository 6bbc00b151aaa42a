/** Units sold: exact totals in MySQL, copied to sorted sets. */
@NullMarked
package dev.hotcart.analytics.bestseller;

import org.jspecify.annotations.NullMarked;
