/** What the demo profile puts into an empty shop. */
@NullMarked
package dev.hotcart.app.demo;

import org.jspecify.annotations.NullMarked;
