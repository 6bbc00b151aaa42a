/** The public source of randomness that gives a draw or a line its seed. */
@NullMarked
package dev.hotcart.drop.beacon;

import org.jspecify.annotations.NullMarked;
