package dev.hotcart.analytics.bestseller;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.analytics.AnalyticsShop;
import dev.hotcart.analytics.calendar.Period;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Crowd;
import dev.hotcart.testkit.TestShop;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BoardRepairTest {

    private final TestShop shop = AnalyticsShop.get();
    private final LocalDate day = Sales.unusedDay();

    @Test
    void anEmptiedRedisGetsItsBoardsBackUnaskedAndTheyStillExpire() {
        sell(Map.of("mug", 2, "cap", 3));
        Sales.awaitCopy(Period.day(day), List.of("1 cap 3", "2 mug 2"));

        shop.backends().flushRedis();

        Sales.awaitCopy(Period.day(day), List.of("1 cap 3", "2 mug 2"));
        await().until(() -> Sales.copyOf(Period.week(day)).contains("cap")
                && Sales.copyOf(Period.ALL).contains("cap"));
        assertThat(Sales.copyOf(Period.day(day)).getExpireTime())
                .isEqualTo(Sales.startOf(day.plusDays(32)).toEpochMilli());
        assertThat(Sales.copyOf(Period.week(day)).remainTimeToLive()).isPositive();
        assertThat(Sales.copyOf(Period.ALL).remainTimeToLive()).isEqualTo(-1);
    }

    @Test
    void aBoardFromAnOldSnapshotIsNeverServedAndCatchesUp() {
        sell(Map.of("mug", 2, "cap", 3));
        Sales.awaitCopy(Period.day(day), List.of("1 cap 3", "2 mug 2"));
        byte[] snapshot = Sales.copyOf(Period.day(day)).dump();
        Sales.deliver(
                Sales.refunded(Sales.startOf(day), Map.of("cap", 3)), Sales.paid(Sales.startOf(day), Map.of("pen", 1)));
        Sales.awaitCopy(Period.day(day), List.of("1 mug 2", "2 pen 1"));

        Sales.copyOf(Period.day(day)).restoreAndReplace(snapshot);

        assertThat(Sales.board("date=" + day)).containsExactly("1 mug 2", "2 pen 1");
        Sales.copyOf(Period.day(day)).restoreAndReplace(snapshot);
        sell(Map.of("mug", 5));
        Sales.awaitCopy(Period.day(day), List.of("1 mug 7", "2 pen 1"));
    }

    @Test
    void aCrashBetweenMysqlAndRedisLosesNothing() {
        sell(Map.of("mug", 2));
        Sales.awaitCopy(Period.day(day), List.of("1 mug 2"));

        commitWithoutRedis(0, Period.day(day), Map.of("mug", 3L));

        assertThat(Sales.board("date=" + day)).containsExactly("1 mug 5");
        Sales.awaitCopy(Period.day(day), List.of("1 mug 5"));
    }

    @Test
    void aCopyThatIsAheadOfMysqlIsThrownAway() {
        sell(Map.of("mug", 2));
        Sales.awaitCopy(Period.day(day), List.of("1 mug 2"));

        Sales.copyOf(Period.day(day)).addAll(Map.of("forgotten", -9.0, "", 50.0));

        Sales.awaitCopy(Period.day(day), List.of("1 mug 2"));
    }

    @Test
    void salesAreCountedAndRankedWhileRedisIsDown() {
        shop.during(shop.backends().redisLink().down(), () -> {
            sell(Map.of("mug", 2, "cap", 3));
            Sales.awaitBoard("date=" + day, "1 cap 3", "2 mug 2");
        });
        Sales.awaitCopy(Period.day(day), List.of("1 cap 3", "2 mug 2"));
    }

    @Test
    void aReaderSeesAWholeBoardWhileTwoInstancesWriteItAndRedisKeepsLosingIt() {
        Period period = Period.day(day);
        commitWithoutRedis(0, period, IntStream.range(0, 3_500).boxed().collect(toMap(n -> "S" + n, n -> 1_000L + n)));

        Crowd.atOnce(4, role -> {
            for (int round = 0; round < 25; round++) {
                switch (role) {
                    case 0, 1 -> {
                        commitWithoutRedis(role, period, Map.of("S3499", 1L, "S3498", 1L));
                        shop.bean(role, BoardCopies.class).update(List.of(period));
                    }
                    case 2 -> {
                        Sales.copyOf(period).delete();
                        shop.bean(round % 2, BoardCopies.class).update(List.of(period));
                    }
                    default -> assertLastRankIsWhole();
                }
            }
            return role;
        });

        Sales.awaitCopy(
                period,
                IntStream.rangeClosed(1, 3_500)
                        .mapToObj(rank -> rank + " S" + (3_500 - rank) + " " + (4_500 - rank + (rank <= 2 ? 50 : 0)))
                        .toList());
    }

    private void assertLastRankIsWhole() {
        Answer last = shop.visitor()
                .get("/leaderboards/best-sellers/rank?sku=S0&date=" + day)
                .expect(200);
        assertThat(last.number("/rank")).isEqualTo(3_500);
    }

    private void sell(Map<String, Integer> units) {
        Sales.deliver(Sales.paid(Sales.startOf(day), units));
    }

    private void commitWithoutRedis(int instance, Period period, Map<String, Long> units) {
        shop.bean(instance, Transactions.class)
                .run(() -> shop.bean(instance, TotalsTable.class).add(Map.of(period, units)));
    }
}
