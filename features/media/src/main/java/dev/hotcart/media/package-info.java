/** Pictures: uploaded, scaled and kept in MySQL. */
@NullMarked
package dev.hotcart.media;

import org.jspecify.annotations.NullMarked;
