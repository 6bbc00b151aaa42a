package dev.hotcart.drop.line;

import dev.hotcart.common.capacity.Chore;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.drop.entry.Entry;
import dev.hotcart.drop.entry.EntryTable;
import dev.hotcart.drop.schedule.Drop;
import dev.hotcart.drop.schedule.DropTable;
import dev.hotcart.drop.schedule.DueDrops;
import dev.hotcart.outbox.Lease;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Gives turns in rank order while the open ones are fewer than the units left, and ends those that have run out. */
@Component
class Usher {
    private static final int TURNS_PER_TRANSACTION = 500;

    private static final Duration LONGEST_TURN = Duration.ofDays(1);

    private final Lease lease;
    private final DueDrops due;
    private final DropTable drops;
    private final EntryTable entries;
    private final LineStock stock;
    private final Transactions transactions;
    private final Clock clock;

    Usher(
            JdbcClient jdbc,
            DueDrops due,
            DropTable drops,
            EntryTable entries,
            LineStock stock,
            Transactions transactions,
            Clock clock) {
        this.lease = new Lease(jdbc, "drop_turn_lease");
        this.due = due;
        this.drops = drops;
        this.entries = entries;
        this.stock = stock;
        this.transactions = transactions;
        this.clock = clock;
    }

    @Bean
    Chore turnGiving() {
        return due.whileAnyIsDue("lines", Duration.ofMillis(200), this::moveLines);
    }

    private void moveLines() {
        for (Drop line : due.running()) {
            if (line.isLine() && line.isDrawn() && lease.isHeld()) {
                endTurns(line);
                // A first look needs no lock, which those who join would wait for.
                if (!nextUp(line).isEmpty()) {
                    transactions.run(() -> giveTurns(drops.lock(line.id())));
                }
            }
        }
    }

    private void endTurns(Drop line) {
        // With nothing left, all turns end at once, so that whoever is next gets a whole one.
        Instant by = stock.unitsLeft(line) == 0 ? clock.instant().plus(LONGEST_TURN) : clock.instant();
        List<Long> ended = entries.turnsEndedBy(line.id(), by, TURNS_PER_TRANSACTION).stream()
                .map(Entry::id)
                .toList();
        if (!ended.isEmpty()) {
            transactions.run(() -> {
                long unitsLeft = stock.unitsLeft(drops.lock(line.id()));
                entries.update(entries.lock(ended).stream()
                        .filter(entry -> entry.state() == Entry.State.TURN
                                && (unitsLeft == 0 || !entry.hasTurnAt(clock.instant())))
                        .map(entry -> entry.afterUnusedTurn(unitsLeft))
                        .toList());
            });
        }
    }

    private void giveTurns(Drop locked) {
        List<Entry> next = nextUp(locked);
        if (!next.isEmpty()) {
            Instant until = Collections.min(
                    List.of(clock.instant().plus(locked.turn()), locked.terms().endsAt()));
            entries.update(next.stream().map(entry -> entry.withTurn(until)).toList());
            drops.serveUpTo(locked.id(), next.getLast().positionIn(locked));
        }
    }

    /** Turns are counted before units. An order that commits in between then makes a turn too few, and never one too many. */
    private List<Entry> nextUp(Drop line) {
        long openTurns = entries.countTurns(line.id());
        long free = stock.unitsLeft(line) - openTurns;
        return free > 0 ? entries.nextInLine(line.id(), Math.min(free, TURNS_PER_TRANSACTION)) : List.of();
    }
}
