package dev.hotcart.drop;

import dev.hotcart.common.AsString;
import dev.hotcart.outbox.EventType;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A change to a drop or to one of its entries. The event's key is the id of that drop or entry. */
public sealed interface DropEvent {
    /** Created, edited, closed, drawn or ended early. */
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

    /** Someone has joined a line, or waits in it again. */
    @EventType("drop.joined")
    record Joined(
            @AsString long entryId,
            @AsString long dropId,
            @AsString long customerId) implements DropEvent {}

    @EventType("drop.turn-given")
    record TurnGiven(
            @AsString long entryId,
            @AsString long dropId,
            @AsString long customerId,
            Instant turnEndsAt) implements DropEvent {}

    @EventType("drop.turn-used")
    record TurnUsed(
            @AsString long entryId,
            @AsString long dropId,
            @AsString long customerId,
            @AsString long orderId) implements DropEvent {}

    /** Its key is the drop's id and the customer's, with a colon between them. */
    @EventType("drop.reminder-due")
    record ReminderDue(@AsString long dropId, @AsString long customerId, String name, Instant startsAt)
            implements DropEvent {}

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
     * @param reason {@code drop-ended}, {@code turn-missed}, or the code with which checkout refused the order
     * @param sku empty in a line. Null in format 2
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
