package dev.hotcart.drop.schedule;

import dev.hotcart.catalog.DropTerms;
import dev.hotcart.common.Problem;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * A drop as it is stored.
 *
 * @param entries the late ones too
 * @param serving in a line, the last position that has been given a turn
 */
public record Drop(
        DropTerms terms,
        List<String> skus,
        Duration turn,
        boolean invitedOnly,
        int invitations,
        Lottery lottery,
        long entries,
        long lateEntries,
        long serving,
        long version) {
    public static final String ENDED = "drop-ended";

    public static Problem ended() {
        return Problem.conflict(ENDED, "This drop has ended.");
    }

    public long id() {
        return terms.id();
    }

    public boolean isDraw() {
        return terms.mode() == DropTerms.Mode.DRAW;
    }

    public boolean isLine() {
        return terms.mode() == DropTerms.Mode.LINE;
    }

    public boolean takesEntries() {
        return terms.mode() != DropTerms.Mode.OPEN;
    }

    public Drop requireEntries() {
        if (!takesEntries()) {
            throw Problem.conflict("not-a-draw", "This drop takes orders, not entries.");
        }
        return this;
    }

    public boolean isClosed() {
        return lottery.closed();
    }

    public boolean isDrawn() {
        return lottery.drawn();
    }

    /** A draw with the shop's own seed has nothing to sort at its start. A line has, since it numbers its people. */
    public boolean ranksOnEntry() {
        return isDraw() && lottery.beaconRound() == null;
    }

    boolean isDueToClose(Instant now) {
        return takesEntries() && !isClosed() && terms.hasStarted(now);
    }

    DropDetails details() {
        return new DropDetails(
                terms.id(),
                terms.name(),
                skus,
                terms.startsAt(),
                terms.endsAt(),
                terms.limitPerCustomer(),
                terms.mode(),
                terms.payWithinSeconds(),
                isLine() ? turn.toSeconds() : null,
                terms.accountsCreatedBefore(),
                terms.verifiedEmailOnly(),
                invitedOnly,
                invitedOnly ? invitations : null,
                takesEntries() ? lottery.seedHash() : null,
                lottery.beaconRound(),
                takesEntries() ? entries : null,
                lottery.entriesHash(),
                lottery.publicSeed(),
                version);
    }
}
