/** Import and export. It has no API, and no module uses it. */
@NullMarked
package dev.hotcart.importexport;

import org.jspecify.annotations.NullMarked;
