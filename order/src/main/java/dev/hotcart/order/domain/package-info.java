/** An order and its rules. Nothing here needs a server. */
@NullMarked
package dev.hotcart.order.domain;

import org.jspecify.annotations.NullMarked;
