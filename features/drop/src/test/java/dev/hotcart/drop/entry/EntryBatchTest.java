package dev.hotcart.drop.entry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.catalog.DropTerms;
import dev.hotcart.common.Ids;
import dev.hotcart.common.Problem;
import dev.hotcart.drop.entry.EntryBatch.Outcome;
import dev.hotcart.drop.limit.Person;
import dev.hotcart.drop.schedule.Drop;
import dev.hotcart.drop.schedule.Lottery;
import dev.hotcart.drop.schedule.Seed;
import dev.hotcart.order.OrderTerms;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Customers 1 and 2 are one person. */
class EntryBatchTest {

    private static final Instant START = Instant.parse("2030-01-01T12:00:00Z");
    private static final Wish SMALL = new Wish("SHOE-S", 1, OrderTerms.NONE, List.of());
    private static final Wish LARGE = new Wish("SHOE-L", 1, OrderTerms.NONE, List.of());
    private static final Map<Long, Person> PEOPLE = Map.of(
            1L,
            Person.of(7, "ada@example.com"),
            2L,
            Person.of(7, "ada+2@example.com"),
            3L,
            Person.of(7, "bob@example.com"));

    @Test
    void aPersonHasOneEntryWhateverAccountsTheyUse() {
        EntryBatch batch = draw(false);

        assertThat(List.of(
                        enter(batch, 1, SMALL), enter(batch, 1, SMALL), enter(batch, 2, SMALL), enter(batch, 3, SMALL)))
                .containsExactly("accepted", "accepted", "already-entered", "accepted");
        assertThat(batch.made()).extracting(Entry::customerId).containsExactly(1L, 3L);
        assertThat(batch.changed()).isEmpty();
    }

    @Test
    void beforeTheStartAnEntryCanBeChangedAndKeepsItsPlace() {
        EntryBatch batch = draw(false);
        enter(batch, 1, SMALL);
        enter(batch, 1, LARGE);

        assertThat(batch.changed()).extracting(Entry::wish).containsExactly(LARGE);
        assertThat(batch.changed().getFirst().place())
                .isEqualTo(batch.made().getFirst().place());
    }

    @Test
    void afterTheStartEntriesFollowInOrderOfArrivalAndCannotBeChanged() {
        EntryBatch batch = draw(true);
        enter(batch, 1, SMALL);
        enter(batch, 3, SMALL);

        assertThat(batch.made()).extracting(Entry::place).containsExactly(SortKeys.late(1), SortKeys.late(2));
        assertThat(enter(batch, 1, LARGE)).isEqualTo("already-entered");
    }

    @Test
    void whatTheDropDoesNotHaveOrCheckoutWouldRefuseMakesNoEntry() {
        EntryBatch batch = draw(false);
        Problem refusal = Problem.conflict("limit-reached", "No");

        assertThat(enter(batch, 1, new Wish("HAT", 1, OrderTerms.NONE, List.of())))
                .isEqualTo("unknown-sku");
        assertThat(batch.decide(1, SMALL, Optional.of(refusal))).isEqualTo(new Outcome.Refused(refusal));
        assertThat(batch.made()).isEmpty();
    }

    private static EntryBatch draw(boolean hasStarted) {
        DropTerms terms =
                new DropTerms(7, "Shoe", DropTerms.Mode.DRAW, START, START.plusSeconds(600), 1, null, null, false);
        Drop drop = new Drop(
                terms,
                List.of("SHOE-S", "SHOE-L"),
                Duration.ZERO,
                false,
                0,
                new Lottery(null, new Seed("00".repeat(32)), hasStarted, null, hasStarted),
                0,
                0,
                0,
                1);
        return new EntryBatch(
                drop, new Entrants(PEOPLE, Map.of()), new Ids(Clock.fixed(START, ZoneOffset.UTC), () -> 1));
    }

    private static String enter(EntryBatch batch, long customerId, Wish wish) {
        return batch.decide(customerId, wish, Optional.empty()) instanceof Outcome.Refused(Problem reason)
                ? reason.code()
                : "accepted";
    }
}
