/** Reading products: details through the cache, and lists and offers from MySQL. */
@NullMarked
package dev.hotcart.catalog.browse;

import org.jspecify.annotations.NullMarked;
