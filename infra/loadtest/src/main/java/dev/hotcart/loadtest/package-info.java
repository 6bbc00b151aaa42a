/** Tools that put a shop under load from outside, through its API. */
@NullMarked
package dev.hotcart.loadtest;

import org.jspecify.annotations.NullMarked;
