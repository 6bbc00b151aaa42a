@NullMarked
package dev.hotcart.drop.limit;

import org.jspecify.annotations.NullMarked;
