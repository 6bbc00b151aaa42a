/** The health of servers, and traces. */
@NamedInterface("monitoring")
@NullMarked
package dev.hotcart.common.monitoring;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.NamedInterface;
