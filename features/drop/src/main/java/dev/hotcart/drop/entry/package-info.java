@NullMarked
package dev.hotcart.drop.entry;

import org.jspecify.annotations.NullMarked;
