/** A small client for the shop's REST API. */
@NullMarked
package dev.hotcart.loadtest.api;

import org.jspecify.annotations.NullMarked;
