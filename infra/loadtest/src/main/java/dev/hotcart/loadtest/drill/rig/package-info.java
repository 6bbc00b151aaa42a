/** The stack under drill, with a way into each of its servers. */
@NullMarked
package dev.hotcart.loadtest.drill.rig;

import org.jspecify.annotations.NullMarked;
