/** Invoices, credit notes, and the tax report that sums them. */
@NullMarked
package dev.hotcart.aftersale.invoice;

import org.jspecify.annotations.NullMarked;
