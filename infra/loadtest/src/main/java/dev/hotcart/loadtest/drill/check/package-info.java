/** Judges a drill from its history and from what the servers hold afterwards. It shares no code with the shop. */
@NullMarked
package dev.hotcart.loadtest.drill.check;

import org.jspecify.annotations.NullMarked;
