/** One mail before the start, for whoever asks. */
@NullMarked
package dev.hotcart.drop.reminder;

import org.jspecify.annotations.NullMarked;
