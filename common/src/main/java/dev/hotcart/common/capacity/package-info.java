/** Group commit, named limits, and the pace of background work. Admission, which comes before them, is in the web layer. */
@NamedInterface("capacity")
@NullMarked
package dev.hotcart.common.capacity;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.NamedInterface;
