/** One class for each lab: who does what, in which order, and what is counted. */
@NullMarked
package dev.hotcart.labs.schedule;

import org.jspecify.annotations.NullMarked;
