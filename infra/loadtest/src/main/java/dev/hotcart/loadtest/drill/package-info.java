/** Fault drills: trade on a stack of two instances, break something, heal it, and check every promise. */
@NullMarked
package dev.hotcart.loadtest.drill;

import org.jspecify.annotations.NullMarked;
