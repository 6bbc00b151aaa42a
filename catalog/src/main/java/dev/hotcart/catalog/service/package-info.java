/** Implements the root package's interfaces, so that the root imports nothing below it. */
@NullMarked
package dev.hotcart.catalog.service;

import org.jspecify.annotations.NullMarked;
