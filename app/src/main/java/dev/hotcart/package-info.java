/** Hotcart: one application, whose modules are the packages below this one. */
@NullMarked
package dev.hotcart;

import org.jspecify.annotations.NullMarked;
