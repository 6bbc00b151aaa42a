package dev.hotcart.analytics.bestseller;

import dev.hotcart.analytics.calendar.Period;
import dev.hotcart.analytics.leaderboard.BoardReader;
import dev.hotcart.analytics.leaderboard.Selection;
import dev.hotcart.analytics.leaderboard.Standing;
import dev.hotcart.catalog.Catalog;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.redis.Redis;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** Reads a board from Redis if its copy is current, and from MySQL if it is stale, half built, expired or down. */
@Service
class BestSellers {

    record BestSeller(long rank, String sku, String name, long units) {}

    private final Limit readers;
    private final TotalsTable totals;
    private final BoardReader copies;
    private final Catalog catalog;

    BestSellers(TotalsTable totals, BoardReader copies, Catalog catalog, Limits limits) {
        this.readers = limits.named("best-sellers");
        this.totals = totals;
        this.copies = copies;
        this.catalog = catalog;
    }

    List<BestSeller> read(Period period, Selection selection) {
        return readers.call(() -> named(standings(period, selection)));
    }

    private List<Standing> standings(Period period, Selection selection) {
        long version = totals.version(period);
        if (version == 0) {
            return List.of();
        }
        Optional<List<Standing>> copied = Redis.orElse(
                () -> copies.readIfAtLeast(version, BoardCopies.keyOf(period), selection), Optional::empty);
        return copied.orElseGet(() -> totals.read(period, selection));
    }

    private List<BestSeller> named(List<Standing> standings) {
        Map<String, String> names =
                catalog.namesOf(standings.stream().map(Standing::member).toList());
        return standings.stream()
                .map(place -> new BestSeller(
                        place.rank(), place.member(), names.getOrDefault(place.member(), ""), place.score()))
                .toList();
    }
}
