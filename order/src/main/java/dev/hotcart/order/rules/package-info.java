@NullMarked
package dev.hotcart.order.rules;

import org.jspecify.annotations.NullMarked;
