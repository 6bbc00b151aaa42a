/** Orders, from placing them to their last change of status. */
@NullMarked
package dev.hotcart.order;

import org.jspecify.annotations.NullMarked;
