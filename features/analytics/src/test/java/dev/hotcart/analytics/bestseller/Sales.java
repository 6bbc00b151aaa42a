package dev.hotcart.analytics.bestseller;

import static dev.hotcart.testkit.Json.json;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.analytics.AnalyticsShop;
import dev.hotcart.analytics.calendar.Period;
import dev.hotcart.common.Ids;
import dev.hotcart.testkit.TestShop;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.redisson.api.RScoredSortedSet;

/** Order events as they come from Kafka, and the boards that they make. */
final class Sales {

    private static final TestShop shop = AnalyticsShop.get();
    private static LocalDate earliestUsed = AnalyticsShop.today();

    private Sales() {}

    /** A recent day on which no other test sells. */
    static LocalDate unusedDay() {
        earliestUsed = earliestUsed.minusDays(1);
        return earliestUsed;
    }

    static String paid(Instant paidAt, Map<String, Integer> units) {
        return event("order.paid", paidAt, units);
    }

    static String refunded(Instant paidAt, Map<String, Integer> units) {
        return event("order.refunded", paidAt, units);
    }

    static void deliver(String... events) {
        shop.backends().topic("order").send("1", events);
    }

    static Instant startOf(LocalDate day) {
        return day.atStartOfDay(AnalyticsShop.ZONE).toInstant();
    }

    static List<String> board(String query) {
        return AnalyticsShop.board(shop.visitor(), "/leaderboards/best-sellers?" + query, "sku", "units");
    }

    static void awaitBoard(String query, String... items) {
        await().untilAsserted(() -> assertThat(board(query)).containsExactly(items));
    }

    static RScoredSortedSet<String> copyOf(Period period) {
        return shop.backends().redis().getScoredSortedSet(BoardCopies.keyOf(period));
    }

    /** Looks into Redis itself, so that neither a request nor MySQL's answer can hide a missing repair. */
    static void awaitCopy(Period period, List<String> items) {
        await().untilAsserted(() -> {
            List<String> copied = new ArrayList<>();
            copyOf(period)
                    .entryRange(0, -2)
                    .forEach(entry -> copied.add((copied.size() + 1) + " " + entry.getValue() + " "
                            + -entry.getScore().longValue()));
            assertThat(copied).isEqualTo(items);
        });
    }

    private static String event(String type, Instant paidAt, Map<String, Integer> units) {
        String lines = units.entrySet().stream()
                .map(line -> json("{'sku':'%s','unitPrice':0,'quantity':%d}", line.getKey(), line.getValue()))
                .collect(joining(","));
        return json(
                """
                {'id':'%d','type':'%s','schemaVersion':1,'key':'1','version':1,'occurredAt':'%s','data':{'orderId':'1',
                'customerId':'1','lines':[%s],'total':0,'currency':'USD','paidAt':'%s'%s}}""",
                shop.bean(0, Ids.class).next(),
                type,
                shop.clock().instant(),
                lines,
                paidAt,
                type.equals("order.refunded") ? ",'restocked':true" : "");
    }
}
