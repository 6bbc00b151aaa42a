/** The ways in which a drill breaks the stack. */
@NullMarked
package dev.hotcart.loadtest.drill.fault;

import org.jspecify.annotations.NullMarked;
