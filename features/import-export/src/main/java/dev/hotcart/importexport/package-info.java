/** Import and export. It has no API, and no module uses it. */
@NullMarked
package dev.hotcart.backoffice;

import org.jspecify.annotations.NullMarked;
