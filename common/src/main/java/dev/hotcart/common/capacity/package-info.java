/** How the modules share time, cores and row locks, so that nothing stops checkout. */
@NamedInterface("capacity")
@NullMarked
package dev.hotcart.common.capacity;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.NamedInterface;
