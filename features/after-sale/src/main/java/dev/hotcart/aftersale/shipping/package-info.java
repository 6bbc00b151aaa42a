/** Packing slips, and the carrier's file of tracking numbers. */
@NullMarked
package dev.hotcart.aftersale.shipping;

import org.jspecify.annotations.NullMarked;
