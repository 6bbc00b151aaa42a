/** Flash sales: a price, a window and a limit for one SKU. */
@NullMarked
package dev.hotcart.catalog.sale;

import org.jspecify.annotations.NullMarked;
