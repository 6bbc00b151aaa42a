package dev.hotcart.drop.schedule;

import org.jspecify.annotations.Nullable;

/**
 * Where a drop's order comes from, and how far it has been fixed.
 *
 * @param beaconRound null if the seed is the shop's own
 * @param seed null until that round is out
 * @param closed whether every new entry is late. It is stored, so that no slow clock lets someone in who has seen the seed
 * @param entriesHash of those that came in time
 * @param drawn whether every entry has its rank
 */
public record Lottery(
        @Nullable Long beaconRound,
        @Nullable Seed seed,
        boolean closed,
        @Nullable String entriesHash,
        boolean drawn) {
    static Lottery byOwnSeed() {
        return new Lottery(null, Seed.random(), false, null, false);
    }

    static Lottery byRound(long round) {
        return new Lottery(round, null, false, null, false);
    }

    public Lottery withEntriesHash(String hash) {
        return new Lottery(beaconRound, seed, closed, hash, drawn);
    }

    public Lottery withSeed(Seed fromRound) {
        return new Lottery(beaconRound, fromRound, closed, entriesHash, drawn);
    }

    public Lottery asDrawn() {
        return new Lottery(beaconRound, seed, closed, entriesHash, true);
    }

    @Nullable
    String seedHash() {
        return beaconRound == null && seed != null ? seed.hash() : null;
    }

    @Nullable
    String publicSeed() {
        return closed && seed != null ? seed.hex() : null;
    }
}
