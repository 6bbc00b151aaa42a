/** Pickup stores: recorded in MySQL, and found through a GEO index in Redis. */
@NullMarked
package dev.hotcart.inventory.store;

import org.jspecify.annotations.NullMarked;
