/** Stock, and the stores where orders can be picked up. MySQL decides; the gate in Redis only refuses early. */
@NullMarked
package dev.hotcart.inventory;

import org.jspecify.annotations.NullMarked;
