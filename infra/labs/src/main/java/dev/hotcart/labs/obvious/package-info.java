/** The solutions that come to mind first. Edit one, and run its lab again. */
@NullMarked
package dev.hotcart.labs.obvious;

import org.jspecify.annotations.NullMarked;
