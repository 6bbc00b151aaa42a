package dev.hotcart.drop.schedule;

import dev.hotcart.catalog.DropTerms;
import dev.hotcart.common.Problem;
import java.time.Instant;
import java.util.List;

/**
 * A drop as it is stored.
 *
 * @param drawn whether the seed is public. It is stored, so that no slow clock lets someone in who has seen the seed
 * @param entries the late ones too
 */
public record Drop(
        DropTerms terms, List<String> skus, Seed seed, boolean drawn, long entries, long lateEntries, long version) {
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

    public Drop requireDraw() {
        if (!isDraw()) {
            throw Problem.conflict("not-a-draw", "This drop takes orders, not entries.");
        }
        return this;
    }

    boolean isDueToBeDrawn(Instant now) {
        return isDraw() && !drawn && terms.hasStarted(now);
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
                terms.accountsCreatedBefore(),
                terms.verifiedEmailOnly(),
                isDraw() ? seed.hash() : null,
                isDraw() ? entries : null,
                drawn ? seed.hex() : null,
                version);
    }
}
