/** The clock, the id generator, the scheduler and the connection pool. */
@NullMarked
package dev.hotcart.common.runtime;

import org.jspecify.annotations.NullMarked;
