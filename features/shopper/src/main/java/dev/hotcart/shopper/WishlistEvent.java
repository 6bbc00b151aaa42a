package dev.hotcart.shopper;

import dev.hotcart.common.AsString;
import dev.hotcart.outbox.EventType;

/** A change to a wishlist. The event's key is the customer's id. */
public sealed interface WishlistEvent {

    @EventType("wishlist.added")
    record Added(@AsString long customerId, @AsString long productId) implements WishlistEvent {}

    @EventType("wishlist.removed")
    record Removed(@AsString long customerId, @AsString long productId) implements WishlistEvent {}

    /** The code is left out, because it opens the list to whoever has it. */
    @EventType("wishlist.shared")
    record Shared(@AsString long customerId) implements WishlistEvent {}

    @EventType("wishlist.unshared")
    record Unshared(@AsString long customerId) implements WishlistEvent {}
}
