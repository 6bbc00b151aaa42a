package dev.hotcart.drop;

import dev.hotcart.common.AsString;
import dev.hotcart.outbox.EventType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A change to a drop or to one of its entries. The event's key is the id of that drop or entry. */
public sealed interface DropEvent {
    /** Created, edited, drawn or ended early. */
    @EventType("drop.changed")
    record Changed(@AsString long dropId) implements DropEvent {}

    /** Made or changed. */
    @EventType("drop.entered")
    record Entered(
            @AsString long entryId,
            @AsString long dropId,
            @AsString long customerId,
            String sku,
            int quantity) implements DropEvent {}

    @EventType("drop.withdrawn")
    record Withdrawn(
            @AsString long entryId,
            @AsString long dropId,
            @AsString long customerId) implements DropEvent {}

    /** @param changed the fields of the entry that could no longer be had. Null in format 2 */
    @EventType("drop.won")
    record Won(
            @AsString long entryId,
            @AsString long dropId,
            @AsString long customerId,
            @AsString long orderId,
            @Nullable List<String> changed)
            implements DropEvent {}

    @EventType("drop.lapsed")
    record Lapsed(
            @AsString long entryId,
            @AsString long dropId,
            @AsString long customerId) implements DropEvent {}

    /**
     * @param reason {@code drop-ended}, or the code with which checkout refused the order
     * @param sku null in format 2
     */
    @EventType("drop.lost")
    record Lost(
            @AsString long entryId,
            @AsString long dropId,
            @AsString long customerId,
            String reason,
            @Nullable String sku)
            implements DropEvent {}
}
