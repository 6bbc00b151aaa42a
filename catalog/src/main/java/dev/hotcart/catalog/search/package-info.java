/** Search and sorting, in a Lucene index that each instance builds from MySQL. */
@NullMarked
package dev.hotcart.catalog.search;

import org.jspecify.annotations.NullMarked;
