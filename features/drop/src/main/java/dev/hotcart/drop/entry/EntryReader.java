package dev.hotcart.drop.entry;

import static java.util.Objects.requireNonNullElse;

import dev.hotcart.common.AsString;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.Batcher;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.customer.Customers;
import dev.hotcart.drop.schedule.Drop;
import dev.hotcart.drop.schedule.DropRequest;
import dev.hotcart.drop.schedule.Drops;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.stereotype.Service;

@Service
class EntryReader implements AutoCloseable {
    record RankedEntry(
            @AsString long entryId,
            String sku,
            int quantity,
            Entry.State state,

            @Schema(description = "Made after the start, and so ranked by its arrival")
            boolean late) {}

    private final Batcher<DropRequest<Long>, Supplier<EntryDetails>> lookups =
            new Batcher<>("entry-reads", DropRequest.PER_BATCH, batch -> DropRequest.byDrop(batch, this::findAll));
    private final Limit lists;
    private final Drops drops;
    private final EntryTable table;
    private final WaitingLists waitingLists;
    private final Customers customers;
    private final Clock clock;

    EntryReader(
            Drops drops, EntryTable table, WaitingLists waitingLists, Customers customers, Clock clock, Limits limits) {
        this.lists = limits.named("entry-lists");
        this.drops = drops;
        this.table = table;
        this.waitingLists = waitingLists;
        this.customers = customers;
        this.clock = clock;
    }

    EntryDetails getOwn(long dropId, long customerId) {
        return lookups.submit(new DropRequest<>(dropId, customerId)).get();
    }

    /** The cursor is the last place seen. */
    Page<RankedEntry> ranking(long dropId, Paging paging) {
        return lists.call(() -> {
            Drop drop = drops.get(dropId).requireEntries();
            if (!drop.isDrawn()) {
                throw Problem.conflict("sale-not-open", "The entries have not been ranked yet.")
                        .with("skus", drop.skus())
                        .with("opensAt", drop.terms().startsAt());
            }
            Instant now = clock.instant();
            return paging.toPage(
                            table.rankedAfter(dropId, requireNonNullElse(paging.cursor(), 0L), paging.rowsToRead()),
                            Entry::place)
                    .map(entry -> new RankedEntry(
                            entry.id(),
                            entry.wish().sku(),
                            entry.wish().quantity(),
                            entry.asSeenIn(drop, now).state(),
                            SortKeys.isLate(entry.place())));
        });
    }

    /** Before the start it must not hint at the rank, or people would withdraw and enter until they liked theirs. */
    EntryDetails detailsOf(Entry stored, Drop drop) {
        Entry entry = stored.asSeenIn(drop, clock.instant());
        return EntryDetails.of(
                entry,
                drop.isDrawn() && drop.isDraw() && entry.isWaiting() ? waitingLists.aheadOf(entry, drop) : null,
                drop.isDrawn() && drop.isLine() ? entry.positionIn(drop) : null);
    }

    private List<Supplier<EntryDetails>> findAll(long dropId, List<Long> customerIds) {
        Drop drop = drops.get(dropId);
        Entrants entrants = Entrants.read(dropId, customerIds, customers, table);
        return customerIds.stream()
                .map(id -> entrants.ownEntryOf(id).map(entry -> detailsOf(entry, drop)))
                .<Supplier<EntryDetails>>map(found -> () -> found.orElseThrow(() -> Problem.notFound("entry")))
                .toList();
    }

    @Override
    public void close() {
        lookups.close();
    }
}
