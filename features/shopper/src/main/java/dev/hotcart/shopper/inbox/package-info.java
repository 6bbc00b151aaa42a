/** News of a customer's orders: kept in a capped Stream in Redis, and sent as server-sent events. */
@NullMarked
package dev.hotcart.shopper.inbox;

import org.jspecify.annotations.NullMarked;
