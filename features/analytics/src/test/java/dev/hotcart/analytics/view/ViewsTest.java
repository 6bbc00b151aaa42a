package dev.hotcart.analytics.view;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.awaitility.Awaitility.await;

import dev.hotcart.analytics.AnalyticsShop;
import dev.hotcart.catalog.ProductViewed;
import dev.hotcart.common.Sha256;
import dev.hotcart.redis.Redis;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ViewsTest {

    private final TestShop shop = AnalyticsShop.get();

    @Test
    void aVisitorCountsOnceAcrossInstancesProductsAndDays() {
        Item mug = shop.newItem(100);
        Item cap = shop.newItem(100);
        Client customer = shop.newCustomer();
        Client declared = shop.visitor().with("X-Visitor-Id", "ada");
        LocalDate first = AnalyticsShop.startNextDay();
        view(mug, customer, customer.on(1).with("X-Visitor-Id", "ignored"), declared, declared.on(1), shop.visitor());
        view(cap, customer, shop.visitor().with("User-Agent", "another browser"));
        shop.visitor().get("/products/1").expect(404);
        LocalDate second = AnalyticsShop.startNextDay();
        view(mug, customer, shop.visitor().with("X-Visitor-Id", "bob"));

        awaitVisits("productId=" + mug.productId(), 2, 2);
        awaitVisits("productId=" + mug.productId() + "&to=" + first, 3, 5);
        awaitVisits("productId=" + mug.productId() + "&from=" + first + "&to=" + second, 4, 7);
        awaitVisits("to=" + first, 4, 7);
        awaitVisits("from=" + first, 5, 9);
        shop.backends()
                .redis()
                .getKeys()
                .getKeysStream()
                .filter(key -> key.matches("analytics:v1:(visitors|views|most-viewed):.*\\d"))
                .forEach(
                        key -> assertThat(shop.backends().redis().getBucket(key).remainTimeToLive())
                                .as(key)
                                .isPositive());
    }

    @Test
    void theMostViewedAreRankedByViewsAndThenById() {
        List<Item> items = Stream.generate(() -> shop.newItem(100)).limit(3).toList();
        AnalyticsShop.startNextDay();
        view(items.get(2), shop.visitor(), shop.visitor().on(1));
        view(items.get(1), shop.visitor());
        view(items.get(0), shop.visitor().on(1));
        shop.admin().delete("/admin" + items.get(2).path());

        await().untilAsserted(() -> assertThat(
                        AnalyticsShop.board(shop.visitor(), "/leaderboards/most-viewed?limit=2", "productId", "views"))
                .containsExactly(
                        "1 " + items.get(2).productId() + " 2",
                        "2 " + items.get(0).productId() + " 1",
                        "3 " + items.get(1).productId() + " 1"));
        String rank = "/leaderboards/most-viewed/rank?productId=";
        assertThat(shop.visitor().get(rank + items.get(1).productId()).number("/rank"))
                .isEqualTo(3);
        for (String period : List.of("week", "all")) {
            Answer archived = shop.visitor().get(rank + items.get(2).productId() + "&period=" + period);
            assertThat(archived.number("/views")).isEqualTo(2);
            assertThat(archived.text("/name")).isEqualTo("Test item");
        }
        shop.visitor().get(rank + "1").expectProblem(404, "not-ranked");
    }

    @Test
    void aMillionVisitorsAreCountedToWithinTwoAndAHalfPercentInTwelveKilobytes() {
        ViewRecorder recorder = shop.bean(0, ViewRecorder.class);
        LocalDate day = AnalyticsShop.today().minusDays(20);
        Instant at = day.atStartOfDay(AnalyticsShop.ZONE).toInstant();
        for (int visitor = 1; visitor <= 1_000_000; visitor++) {
            recorder.record(new ProductViewed(7, null, Sha256.hexOf("visitor-" + visitor), at));
            if (visitor % 20_000 == 0) {
                recorder.flush();
            }
        }

        for (String subject : List.of("7", "")) {
            Answer visits = shop.admin().get("/admin/visitors?productId=" + subject + "&to=" + day);
            assertThat(visits.number("/uniqueVisitors")).isCloseTo(1_000_000, withinPercentage(2.5));
            assertThat(visits.number("/views")).isEqualTo(1_000_000);
        }
        assertThat(shop.backends()
                        .redis()
                        .getBucket("analytics:v1:visitors:{7}:" + day)
                        .size())
                .isBetween(12_000L, 12_500L);
        assertThat(shop.visitor().get("/leaderboards/most-viewed?date=" + day).number("/items/0/views"))
                .isEqualTo(1_000_000);
    }

    @Test
    void viewsWaitOutAnOutageUntilTheBufferIsFullAndTheRestAreCountedAsDropped() {
        Item item = shop.newItem(100);
        ViewRecorder recorder = shop.bean(0, ViewRecorder.class);
        Counter dropped =
                shop.bean(0, MeterRegistry.class).get("hotcart.views.dropped").counter();
        recorder.flush();
        double droppedBefore = dropped.count();

        shop.during(shop.backends().redisLink().down(), () -> {
            await().until(() -> !shop.bean(0, Redis.class).isUp());
            view(item, shop.visitor());
            for (int visitor = 1; visitor < ViewRecorder.CAPACITY; visitor++) {
                recorder.record(
                        new ProductViewed(8, null, "v" + visitor, shop.clock().instant()));
            }
            view(item, shop.visitor(), shop.visitor().with("X-Visitor-Id", "one too many"));
            shop.admin().get("/admin/visitors").expectProblem(503, "unavailable");
            shop.visitor().get("/leaderboards/most-viewed").expectProblem(503, "unavailable");
        });

        assertThat(dropped.count() - droppedBefore).isEqualTo(1);
        awaitVisits("productId=" + item.productId(), 1, 2);
    }

    private static void view(Item item, Client... visitors) {
        Stream.of(visitors).forEach(visitor -> visitor.get(item.path()).expect(200));
    }

    private void awaitVisits(String query, int visitors, int views) {
        await().untilAsserted(() -> assertThat(
                        shop.admin().get("/admin/visitors?" + query).body())
                .isEqualTo(json("{'uniqueVisitors':%d,'views':%d}", visitors, views)));
    }
}
