package dev.hotcart.analytics.view;

import java.time.LocalDate;
import java.util.List;
import java.util.Set;

/** The views of one product on one day since the last flush, and who made them. */
record Tally(long productId, LocalDate day, long views, Set<String> visitors) {

    static long viewsOf(List<Tally> tallies) {
        return tallies.stream().mapToLong(Tally::views).sum();
    }
}
