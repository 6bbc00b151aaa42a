/** Bounds the requests in flight, and keeps those that only wait from crowding out the others. */
@NullMarked
package dev.hotcart.common.admission;

import org.jspecify.annotations.NullMarked;
