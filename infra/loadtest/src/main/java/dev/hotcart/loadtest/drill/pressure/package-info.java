/** The drills of P10: steady buyers keep their rate while something else presses on the shop. */
@NullMarked
package dev.hotcart.loadtest.drill.pressure;

import org.jspecify.annotations.NullMarked;
