/** The people who use the shop during a drill. */
@NullMarked
package dev.hotcart.loadtest.drill.traffic;

import org.jspecify.annotations.NullMarked;
