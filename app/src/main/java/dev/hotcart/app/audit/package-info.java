/** Checks the shop's books against each other. */
@NullMarked
package dev.hotcart.app.audit;

import org.jspecify.annotations.NullMarked;
