package dev.hotcart.drop.entry;

import static java.util.Objects.requireNonNull;

import dev.hotcart.common.Problem;
import dev.hotcart.drop.DropEvent;
import dev.hotcart.drop.limit.Person;
import dev.hotcart.drop.schedule.Drop;
import dev.hotcart.order.DeferredOrders;
import dev.hotcart.outbox.Change;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * In a draw, an order that the shop will place if it wins. In a line, a person who waits. Each verb returns the next version.
 *
 * @param place see {@link SortKeys}
 * @param reason why it is lost
 * @param turnEndsAt of its last turn, if it has had one
 */
public record Entry(
        long id,
        long customerId,
        Person person,
        long place,
        Wish wish,
        State state,
        @Nullable Long orderId,
        @Nullable String reason,
        @Nullable Instant turnEndsAt,
        long version) {
    public enum State {
        WAITING,
        /** In a line: it may order now. */
        TURN,
        WON,
        /** Its order was cancelled, or closed unpaid. */
        LAPSED,
        LOST
    }

    private static final String WITHDRAWN = "withdrawn";

    static Entry made(long id, long customerId, Person person, long place, Wish wish) {
        return new Entry(id, customerId, person, place, wish, State.WAITING, null, null, null, 1);
    }

    public long dropId() {
        return person.dropId();
    }

    public boolean isWaiting() {
        return state == State.WAITING;
    }

    /** Whether it can still come to an order. */
    public boolean isOpen() {
        return isWaiting() || state == State.TURN;
    }

    public boolean hasTurnAt(Instant now) {
        return state == State.TURN && now.isBefore(requireNonNull(turnEndsAt));
    }

    /** In a line that has been ranked, from 1. */
    public long positionIn(Drop line) {
        return SortKeys.position(place, line.entries() - line.lateEntries());
    }

    public DeferredOrders.Request toRequest() {
        return wish.toRequest(id, customerId);
    }

    public Entry withTurn(Instant until) {
        return new Entry(id, customerId, person, place, wish, State.TURN, null, null, until, version + 1);
    }

    /** Someone whose turn ends with nothing left to buy has not missed it, and is first again when units come back. */
    public Entry afterUnusedTurn(long unitsLeft) {
        return unitsLeft > 0 ? lost("turn-missed") : next(wish, State.WAITING, null, null);
    }

    public Entry won(long order) {
        return next(wish, State.WON, order, null);
    }

    public Entry lapsed() {
        return next(wish, State.LAPSED, orderId, null);
    }

    public Entry lost(String why) {
        return next(wish, State.LOST, null, why);
    }

    /** Checkout has refused its order: it waits on, on the nearest terms, or is lost if there are none. */
    public Entry refused(Problem refusal) {
        return wish.nearestAfter(refusal).map(this::changedTo).orElseGet(() -> lost(refusal.code()));
    }

    Entry withdrawn() {
        return lost(WITHDRAWN);
    }

    Entry changedTo(Wish another) {
        return next(another, state, null, null);
    }

    /** A large draw takes a while to mark all its losers, who can be told at once. */
    Entry asSeenIn(Drop drop, Instant now) {
        return isOpen() && drop.terms().hasEnded(now) ? lost(Drop.ENDED) : this;
    }

    Change toChange(Instant now) {
        boolean inLine = wish.equals(Wish.NONE);
        DropEvent event = switch (state) {
            case WAITING ->
                inLine
                        ? new DropEvent.Joined(id, dropId(), customerId)
                        : new DropEvent.Entered(id, dropId(), customerId, wish.sku(), wish.quantity());
            case TURN -> new DropEvent.TurnGiven(id, dropId(), customerId, requireNonNull(turnEndsAt));
            case WON ->
                inLine
                        ? new DropEvent.TurnUsed(id, dropId(), customerId, requireNonNull(orderId))
                        : new DropEvent.Won(id, dropId(), customerId, requireNonNull(orderId), wish.changed());
            case LAPSED -> new DropEvent.Lapsed(id, dropId(), customerId);
            case LOST ->
                WITHDRAWN.equals(reason)
                        ? new DropEvent.Withdrawn(id, dropId(), customerId)
                        : new DropEvent.Lost(id, dropId(), customerId, requireNonNull(reason), wish.sku());
        };
        return new Change(Long.toString(id), version, now, event);
    }

    private Entry next(Wish nextWish, State nextState, @Nullable Long order, @Nullable String why) {
        return new Entry(id, customerId, person, place, nextWish, nextState, order, why, turnEndsAt, version + 1);
    }
}
