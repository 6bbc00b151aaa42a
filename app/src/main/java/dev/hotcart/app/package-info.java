/** What belongs to the whole application and to no one module. */
@NullMarked
package dev.hotcart.app;

import org.jspecify.annotations.NullMarked;
