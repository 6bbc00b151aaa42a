/** The stock rows, and adjustments to them. */
@NullMarked
package dev.hotcart.inventory.stock;

import org.jspecify.annotations.NullMarked;
