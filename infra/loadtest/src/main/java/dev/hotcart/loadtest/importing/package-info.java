/** The import command, and generated catalogs for load tests. */
@NullMarked
package dev.hotcart.loadtest.importing;

import org.jspecify.annotations.NullMarked;
