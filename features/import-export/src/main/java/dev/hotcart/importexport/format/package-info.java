/** What the rows of a Shopify or WooCommerce export mean. */
@NullMarked
package dev.hotcart.importexport.format;

import org.jspecify.annotations.NullMarked;
