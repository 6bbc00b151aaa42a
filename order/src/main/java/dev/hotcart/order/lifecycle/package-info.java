/** The order aggregate, and the one kind of transaction that changes it. */
@NullMarked
package dev.hotcart.order.lifecycle;

import org.jspecify.annotations.NullMarked;
