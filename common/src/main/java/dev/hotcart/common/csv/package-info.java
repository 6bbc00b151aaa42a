/** Reading and writing CSV files, as spreadsheets save and open them. */
@NamedInterface("csv")
@NullMarked
package dev.hotcart.common.csv;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.NamedInterface;
