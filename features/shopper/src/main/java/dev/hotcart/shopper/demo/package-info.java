/** The shopper's part of the demo's data. */
@NullMarked
package dev.hotcart.shopper.demo;

import org.jspecify.annotations.NullMarked;
