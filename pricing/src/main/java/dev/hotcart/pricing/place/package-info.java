/** Countries and regions, however they are written. */
@NullMarked
package dev.hotcart.pricing.place;

import org.jspecify.annotations.NullMarked;
