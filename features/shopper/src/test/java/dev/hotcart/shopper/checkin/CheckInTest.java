package dev.hotcart.shopper.checkin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.shopper.TokyoShop;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Crowd;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class CheckInTest {

    private final TestShop shop = TokyoShop.get();
    private final Client customer = shop.newCustomer();

    @Test
    void aDayCountsOnce() {
        Instant now = shop.clock().instant();
        List.of(1, 2, 4).forEach(daysAgo -> checkInAt(now.minus(Duration.ofDays(daysAgo))));
        assertThat(customer.get("/me/check-ins").number("/streak")).isEqualTo(2);

        List<Answer> answers =
                Crowd.atOnce(4, i -> customer.on(i).post("/me/check-ins").expect(200));

        assertThat(answers)
                .allMatch(answer -> answer.number("/streak") == 3
                        && answer.at("/checkedInToday").booleanValue());
        assertThat(shop.backends()
                        .redis()
                        .getBitSet("shopper:v1:check-ins:" + customer.id())
                        .remainTimeToLive())
                .isPositive();
    }

    @Test
    void daysBeginAtMidnightInTheShopsZone() {
        checkInAt(Instant.parse("2025-12-31T14:59:59Z"));
        checkInAt(Instant.parse("2025-12-31T15:00:00Z"));

        assertThat(daysIn("2025-12")).containsExactly("2025-12-31");
        assertThat(daysIn("2026-01")).containsExactly("2026-01-01");
    }

    @Test
    void aStreakCrossesMonthsAndYearsAndEndsWithAMissedDay() {
        IntStream.range(0, 40)
                .forEach(day -> checkInAt(Instant.parse("2025-11-25T00:00:00Z").plus(Duration.ofDays(day))));

        Attendance attendance = shop.bean(1, CheckIns.class).of(Long.parseLong(customer.id()));

        assertThat(attendance.streakOn(LocalDate.of(2026, 1, 3))).isEqualTo(40);
        assertThat(attendance.streakOn(LocalDate.of(2026, 1, 4))).isEqualTo(40);
        assertThat(attendance.streakOn(LocalDate.of(2026, 1, 5))).isZero();
    }

    @Test
    void anyRealMonthHasACalendar() {
        assertThat(daysIn("1999-02")).isEmpty();
        assertThat(daysIn("9999-12")).isEmpty();
        customer.get("/me/check-ins?month=2026-13").expectInvalid("month");
    }

    private void checkInAt(Instant time) {
        shop.bean(0, CheckIns.class).checkIn(Long.parseLong(customer.id()), time);
    }

    private List<String> daysIn(String month) {
        return customer.get("/me/check-ins?month=" + month)
                .expect(200)
                .at("/days")
                .valueStream()
                .map(JsonNode::asString)
                .toList();
    }
}
