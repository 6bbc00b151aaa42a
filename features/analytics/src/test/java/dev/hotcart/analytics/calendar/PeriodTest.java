package dev.hotcart.analytics.calendar;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PeriodTest {

    @ParameterizedTest
    @CsvSource({
        "2026-12-27,2026-W52",
        "2026-12-28,2026-W53",
        "2027-01-03,2026-W53",
        "2027-01-04,2027-W01",
        "2024-12-30,2025-W01"
    })
    void weeksBeginOnMondayAndBelongToTheYearOfTheirThursday(LocalDate day, String name) {
        assertThat(Period.week(day).name()).isEqualTo(name);
    }

    @Test
    void thePeriodsThatAreRepairedAreThoseThatHaveNotExpired() {
        LocalDate.of(2026, 12, 25).datesUntil(LocalDate.of(2027, 1, 8)).forEach(today -> {
            List<Period> unexpired = today.minusYears(1)
                    .datesUntil(today.plusDays(1))
                    .flatMap(day -> Period.around(day).stream())
                    .filter(period -> period.isKeptOn(today))
                    .distinct()
                    .toList();
            assertThat(Period.allKeptOn(today)).containsExactlyInAnyOrderElementsOf(unexpired);
        });
    }
}
