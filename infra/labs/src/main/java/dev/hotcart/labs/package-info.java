/** The {@code ./hotcart lab} command. */
@NullMarked
package dev.hotcart.labs;

import org.jspecify.annotations.NullMarked;
