/** Products and orders as CSV. */
@NullMarked
package dev.hotcart.backoffice.export;

import org.jspecify.annotations.NullMarked;
