package dev.hotcart.drop.entry;

import static java.util.Objects.requireNonNull;

import dev.hotcart.common.Ids;
import dev.hotcart.common.Problem;
import dev.hotcart.drop.limit.Person;
import dev.hotcart.drop.schedule.Drop;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Decides one drop's new and changed entries in memory, one after another, while its row is locked. */
final class EntryBatch {
    sealed interface Outcome {
        record Accepted(Entry entry) implements Outcome {}

        record Refused(Problem reason) implements Outcome {}
    }

    /** They are ranked in memory. */
    private static final int MAX_ON_TIME = 1_000_000;

    private final Drop drop;
    private final Entrants entrants;
    private final Ids ids;
    private final Map<Person, Entry> entries;
    private final List<Entry> made = new ArrayList<>();
    private final List<Entry> changed = new ArrayList<>();

    EntryBatch(Drop drop, Entrants entrants, Ids ids) {
        this.drop = drop;
        this.entrants = entrants;
        this.ids = ids;
        this.entries = new HashMap<>(entrants.entries());
    }

    /** @param atCheckout why its order would be refused */
    Outcome decide(long customerId, Wish wish, Optional<Problem> atCheckout) {
        if (drop.isLine() != wish.equals(Wish.NONE)) {
            return new Outcome.Refused(
                    drop.isLine()
                            ? Problem.invalid("sku", "must be left out: a line is joined with {}")
                            : Wish.incomplete(true, true));
        }
        if (drop.isDraw() && !drop.skus().contains(wish.sku())) {
            return new Outcome.Refused(Problem.unprocessable("unknown-sku", "The drop does not have the SKU in skus.")
                    .with("skus", List.of(wish.sku())));
        }
        Person person = entrants.personOf(customerId);
        Entry earlier = entries.get(person);
        if (earlier != null && earlier.customerId() != customerId) {
            // Anyone can be a guest with this address, and must not learn that its owner has entered.
            return atCheckout
                    .<Outcome>map(Outcome.Refused::new)
                    .orElseGet(() -> alreadyEntered("Another account with this mailbox has entered already."));
        }
        if (earlier != null && earlier.wish().equals(wish)) {
            return new Outcome.Accepted(earlier);
        }
        if (earlier != null && drop.isClosed()) {
            return alreadyEntered("An entry cannot be changed once the draw has started.");
        }
        if (atCheckout.isPresent()) {
            return new Outcome.Refused(atCheckout.get());
        }
        if (earlier == null && !drop.isClosed() && drop.entries() + made.size() >= MAX_ON_TIME) {
            return new Outcome.Refused(
                    Problem.conflict("drop-full", "This drop takes no more entries before its start."));
        }
        Entry entry = earlier == null ? newEntry(customerId, person, wish) : earlier.changedTo(wish);
        (earlier == null ? made : changed).add(entry);
        entries.put(person, entry);
        return new Outcome.Accepted(entry);
    }

    List<Entry> made() {
        return made;
    }

    List<Entry> changed() {
        return changed;
    }

    private Entry newEntry(long customerId, Person person, Wish wish) {
        long id = ids.next();
        return Entry.made(id, customerId, person, placeOfNew(id), wish);
    }

    private long placeOfNew(long id) {
        if (drop.isClosed()) {
            return SortKeys.late(drop.lateEntries() + made.size() + 1);
        }
        return drop.ranksOnEntry()
                ? SortKeys.onTime(requireNonNull(drop.lottery().seed()), id)
                : SortKeys.UNRANKED;
    }

    private static Outcome alreadyEntered(String detail) {
        return new Outcome.Refused(Problem.conflict("already-entered", detail));
    }
}
