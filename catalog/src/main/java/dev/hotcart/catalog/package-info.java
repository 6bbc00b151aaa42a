/** What the shop sells, and at what price. */
@NullMarked
package dev.hotcart.catalog;

import org.jspecify.annotations.NullMarked;
