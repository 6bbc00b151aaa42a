/** A CSV file as a spreadsheet shows it: its header, rows and cells. */
@NullMarked
package dev.hotcart.importexport.sheet;

import org.jspecify.annotations.NullMarked;
