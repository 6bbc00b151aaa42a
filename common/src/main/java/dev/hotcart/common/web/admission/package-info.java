/** Bounds the requests in flight, and keeps those that only wait from crowding out the others. */
@NullMarked
package dev.hotcart.common.web.admission;

import org.jspecify.annotations.NullMarked;
