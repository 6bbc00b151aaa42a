/** The shop's brand, and the pages that the merchant writes. */
@NullMarked
package dev.hotcart.catalog.profile;

import org.jspecify.annotations.NullMarked;
