/** The shipping methods and tax rates in MySQL, each instance's copy, and their admin routes. */
@NullMarked
package dev.hotcart.pricing.rules;

import org.jspecify.annotations.NullMarked;
