package dev.hotcart.shopper.checkin;

import java.time.LocalDate;
import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** The days on which one customer checked in. The bits run on through months and years, and so does a streak. */
record Attendance(BitSet bits) {

    private static final LocalDate FIRST_DAY = LocalDate.of(2025, 1, 1);

    static long bitOf(LocalDate day) {
        return ChronoUnit.DAYS.between(FIRST_DAY, day);
    }

    boolean includes(LocalDate day) {
        long bit = bitOf(day);
        return bit >= 0 && bit < bits.length() && bits.get((int) bit);
    }

    /** A streak lasts until a whole day has been missed. */
    int streakOn(LocalDate today) {
        int last = Math.toIntExact(bitOf(includes(today) ? today : today.minusDays(1)));
        return last - bits.previousClearBit(last);
    }

    List<LocalDate> daysIn(YearMonth month) {
        return IntStream.rangeClosed(1, month.lengthOfMonth())
                .mapToObj(month::atDay)
                .filter(this::includes)
                .toList();
    }
}
