/** A CSV file as a spreadsheet shows it: its header, rows and cells. */
@NullMarked
package dev.hotcart.backoffice.sheet;

import org.jspecify.annotations.NullMarked;
