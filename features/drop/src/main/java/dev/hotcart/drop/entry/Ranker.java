package dev.hotcart.drop.entry;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;

import dev.hotcart.common.Problem;
import dev.hotcart.common.Sha256;
import dev.hotcart.common.capacity.Chore;
import dev.hotcart.drop.beacon.Beacon;
import dev.hotcart.drop.schedule.Drop;
import dev.hotcart.drop.schedule.DropEditor;
import dev.hotcart.drop.schedule.Drops;
import dev.hotcart.drop.schedule.DueDrops;
import dev.hotcart.drop.schedule.Lottery;
import dev.hotcart.drop.schedule.Seed;
import dev.hotcart.outbox.Lease;
import java.security.MessageDigest;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.LongStream;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Fixes the order of a drop whose entries have closed: it publishes their hash, waits for the seed, and numbers them.
 * Each step gives the same result whoever runs it, so any instance can take over at any moment.
 */
@Component
class Ranker {
    private record Ticket(long number, long entryId) {}

    private static final int ENTRIES_PER_STATEMENT = 2_000;

    private static final Duration LAST_MINUTE = Duration.ofMinutes(1);
    private static final Duration MORE_TIME = Duration.ofMinutes(15);

    private final Lease lease;
    private final DueDrops due;
    private final Drops drops;
    private final EntryTable entries;
    private final Beacon beacon;
    private final DropEditor editor;
    private final Clock clock;

    Ranker(
            JdbcClient jdbc,
            DueDrops due,
            Drops drops,
            EntryTable entries,
            Beacon beacon,
            DropEditor editor,
            Clock clock) {
        this.editor = editor;
        this.clock = clock;
        this.lease = new Lease(jdbc, "drop_ranking_lease");
        this.due = due;
        this.drops = drops;
        this.entries = entries;
        this.beacon = beacon;
    }

    static String hashOf(long[] ascendingIds) {
        MessageDigest hash = Sha256.newDigest();
        LongStream.of(ascendingIds).forEach(id -> hash.update((id + "\n").getBytes(US_ASCII)));
        return HexFormat.of().formatHex(hash.digest());
    }

    static long[] bestFirst(long[] ids, Seed seed) {
        return LongStream.of(ids)
                .mapToObj(id -> new Ticket(SortKeys.onTime(seed, id), id))
                .sorted(comparingLong(Ticket::number))
                .mapToLong(Ticket::entryId)
                .toArray();
    }

    @Bean
    Chore ranking() {
        return due.whileAnyIsDue(
                "rankings",
                Duration.ofMillis(500),
                () -> due.running().stream()
                        .filter(drop -> !drop.ranksOnEntry() && !drop.isDrawn() && lease.isHeld())
                        .forEach(drop -> rank(drops.get(drop.id()))));
    }

    private void rank(Drop drop) {
        Lottery lottery = drop.lottery();
        if (!lottery.closed() || lottery.drawn()) {
            return;
        }
        if (lottery.entriesHash() == null) {
            String hash = hashOf(entries.idsOnTime(drop.id()));
            rank(drops.advance(drop.id(), now -> now.withEntriesHash(hash)));
        } else if (lottery.seed() == null) {
            beacon.randomnessOf(requireNonNull(lottery.beaconRound()))
                    .ifPresentOrElse(
                            hex -> rank(drops.advance(drop.id(), now -> now.withSeed(new Seed(hex)))),
                            () -> keepWaiting(drop));
        } else {
            number(drop.id(), lottery.seed());
        }
    }

    private void keepWaiting(Drop drop) {
        Instant now = clock.instant();
        if (drop.terms().hasEnded(now.plus(LAST_MINUTE))) {
            try {
                editor.postponeEnd(drop.id(), now.plus(MORE_TIME));
            } catch (Problem _) {
                // The next drop of these SKUs follows, and takes them over.
            }
        }
    }

    private void number(long dropId, Seed seed) {
        long[] ranked = bestFirst(entries.idsOnTime(dropId), seed);
        for (int done = 0; done < ranked.length; done += ENTRIES_PER_STATEMENT) {
            if (!lease.isHeld()) {
                return;
            }
            entries.number(
                    Arrays.copyOfRange(ranked, done, Math.min(done + ENTRIES_PER_STATEMENT, ranked.length)), done);
        }
        drops.advance(dropId, Lottery::asDrawn);
    }
}
