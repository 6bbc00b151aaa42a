package dev.hotcart.analytics.leaderboard;

import static java.util.Objects.requireNonNullElse;

import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import org.springframework.http.HttpStatus;

/** The part of a board that a reader wants. */
public sealed interface Selection {

    record Ranks(int after, int count) implements Selection {}

    record Member(String name) implements Selection {}

    /** The cursor of a board is the last rank seen. */
    static Selection of(Paging paging) {
        return new Ranks(
                Math.clamp(requireNonNullElse(paging.cursor(), 0L), 0, Integer.MAX_VALUE), paging.rowsToRead());
    }

    static Problem notRanked(String thing) {
        return new Problem(HttpStatus.NOT_FOUND, "not-ranked", "The " + thing + " has no rank in this period.");
    }
}
