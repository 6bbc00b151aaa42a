/** Editing products. */
@NullMarked
package dev.hotcart.catalog.product;

import org.jspecify.annotations.NullMarked;
