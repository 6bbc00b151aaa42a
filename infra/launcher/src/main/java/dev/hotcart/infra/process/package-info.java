/** Starts, finds and stops operating-system processes, whatever program they run. */
@NullMarked
package dev.hotcart.infra.process;

import org.jspecify.annotations.NullMarked;
