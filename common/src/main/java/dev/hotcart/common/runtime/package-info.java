/** The clock and the scheduler. */
@NullMarked
package dev.hotcart.common.runtime;

import org.jspecify.annotations.NullMarked;
