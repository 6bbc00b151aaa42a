/** Plays the invoices of an Online Retail CSV file through the API. */
@NullMarked
package dev.hotcart.loadtest.replay;

import org.jspecify.annotations.NullMarked;
