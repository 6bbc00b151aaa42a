/** The server's side of the console, whose pages are the files under {@code static/}. */
@NullMarked
package dev.hotcart.console;

import org.jspecify.annotations.NullMarked;
