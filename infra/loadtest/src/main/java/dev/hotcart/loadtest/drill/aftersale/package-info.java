/** From paid orders to closed books. */
@NullMarked
package dev.hotcart.loadtest.drill.aftersale;

import org.jspecify.annotations.NullMarked;
