package dev.hotcart.drop.entry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.common.Ids;
import dev.hotcart.drop.schedule.Seed;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SortKeysTest {
    private static final int PEOPLE = 10;
    private static final int DRAWS = 5_000;

    /** Ids grow with time, so they are all that arrival could act through. Some come in a burst, some hours apart. */
    @ParameterizedTest
    @ValueSource(longs = {0, 1, 3_600_000})
    void whenAnEntryWasMadeBeforeTheStartHasNoBearingOnItsRank(long millisApart) {
        RandomGenerator random = new SplittableRandom(millisApart);
        long first = Ids.firstAt(Instant.parse("2030-01-31T12:00:00Z"));
        long[] ids = IntStream.range(0, PEOPLE)
                .mapToLong(arrival -> first + arrival * (1 + (millisApart << 22)))
                .toArray();
        int[][] timesAtRank = new int[PEOPLE][PEOPLE];

        for (int draw = 0; draw < DRAWS; draw++) {
            byte[] bytes = new byte[32];
            random.nextBytes(bytes);
            Seed seed = new Seed(HexFormat.of().formatHex(bytes));
            long[] places =
                    LongStream.of(ids).map(id -> SortKeys.onTime(seed, id)).toArray();
            long[] ranked = LongStream.of(places).sorted().toArray();
            IntStream.range(0, PEOPLE)
                    .forEach(arrival -> timesAtRank[arrival][Arrays.binarySearch(ranked, places[arrival])]++);
        }

        double expected = (double) DRAWS / PEOPLE;
        double chiSquared = Stream.of(timesAtRank)
                .flatMapToInt(IntStream::of)
                .mapToDouble(times -> Math.pow(times - expected, 2) / expected)
                .sum();
        // Rankings scale the statistic by n / (n - 1). With 81 degrees of freedom, chance passes 126 once in 1,000
        // times.
        assertThat(chiSquared * (PEOPLE - 1) / PEOPLE).isLessThan(126);
    }

    @Test
    void everyLatePlaceComesAfterEveryOtherAndIsAValidCursor() {
        Seed seed = new Seed("ff".repeat(32));

        assertThat(LongStream.range(0, 1_000).map(id -> SortKeys.onTime(seed, id)))
                .allMatch(place -> place > 0 && place < SortKeys.late(1) && !SortKeys.isLate(place));
        assertThat(SortKeys.isLate(SortKeys.late(1))).isTrue();
    }
}
