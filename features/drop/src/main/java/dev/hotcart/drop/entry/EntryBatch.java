package dev.hotcart.drop.entry;

import dev.hotcart.common.Ids;
import dev.hotcart.common.Problem;
import dev.hotcart.drop.limit.Person;
import dev.hotcart.drop.schedule.Drop;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Decides one draw's new and changed entries in memory, one after another, while its row is locked. */
final class EntryBatch {
    sealed interface Outcome {
        record Accepted(Entry entry) implements Outcome {}

        record Refused(Problem reason) implements Outcome {}
    }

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
        Person person = entrants.personOf(customerId);
        Entry earlier = entries.get(person);
        if (earlier != null && earlier.customerId() != customerId) {
            return alreadyEntered("Another account with this mailbox has entered the draw.");
        }
        if (earlier != null && earlier.wish().equals(wish)) {
            return new Outcome.Accepted(earlier);
        }
        if (earlier != null && drop.drawn()) {
            return alreadyEntered("An entry cannot be changed once the draw has started.");
        }
        if (!drop.skus().contains(wish.sku())) {
            return new Outcome.Refused(Problem.unprocessable("unknown-sku", "The drop does not have the SKU in skus.")
                    .with("skus", List.of(wish.sku())));
        }
        if (atCheckout.isPresent()) {
            return new Outcome.Refused(atCheckout.get());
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
        long place = drop.drawn() ? Places.late(drop.lateEntries() + made.size() + 1) : Places.onTime(drop.seed(), id);
        return Entry.made(id, customerId, person, place, wish);
    }

    private static Outcome alreadyEntered(String detail) {
        return new Outcome.Refused(Problem.conflict("already-entered", detail));
    }
}
