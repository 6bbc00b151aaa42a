@NullMarked
package dev.hotcart.drop.schedule;

import org.jspecify.annotations.NullMarked;
