/** The {@code up}, {@code down} and {@code status} commands of {@code ./hotcart}. */
@NullMarked
package dev.hotcart.infra.cli;

import org.jspecify.annotations.NullMarked;
