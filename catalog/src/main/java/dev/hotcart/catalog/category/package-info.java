/** The category tree, which is cached and versioned as a whole. */
@NullMarked
package dev.hotcart.catalog.category;

import org.jspecify.annotations.NullMarked;
