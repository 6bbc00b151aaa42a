/** Reads products and offers from MySQL, for the cache, the search, the editor and checkout. */
@NullMarked
package dev.hotcart.catalog.read;

import org.jspecify.annotations.NullMarked;
