/** Products and orders as CSV. */
@NullMarked
package dev.hotcart.importexport.export;

import org.jspecify.annotations.NullMarked;
