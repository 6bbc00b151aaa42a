/** The line: turns in rank order, and the rule that checkout needs one. */
@NullMarked
package dev.hotcart.drop.line;

import org.jspecify.annotations.NullMarked;
