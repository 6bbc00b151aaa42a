@NullMarked
package dev.hotcart.drop.draw;

import org.jspecify.annotations.NullMarked;
