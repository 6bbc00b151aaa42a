package dev.hotcart.analytics.active;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.analytics.AnalyticsShop;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.redisson.api.RedissonClient;

class ActiveCustomersTest {

    private final TestShop shop = AnalyticsShop.get();

    @Test
    void aCustomerWhoViewsOrOrdersIsActiveOnceADayButTheAdminAndGuestsAreNot() {
        Item item = shop.newItem(100, 5);
        List<Client> customers = shop.newCustomers(3);
        LocalDate day = AnalyticsShop.startNextDay();

        customers.get(0).get(item.path()).expect(200);
        customers.get(0).on(1).get(item.path()).expect(200);
        customers.get(1).order(item, 1).expect(201);
        shop.admin().get(item.path()).expect(200);
        shop.visitor().get(item.path()).expect(200);
        IntStream.range(0, 2)
                .forEach(instance -> shop.bean(instance, ActivityRecorder.class).flush());

        Answer activity = shop.admin().get("/admin/active-customers").expect(200);
        assertThat(activity.text("/date")).isEqualTo(day.toString());
        assertThat(activity.number("/daily")).isEqualTo(2);
    }

    @Test
    void aMonthCountsEachCustomerOnceInOneBitHoweverLargeTheirIds() {
        ActiveCustomers active = shop.bean(0, ActiveCustomers.class);
        LocalDate first = AnalyticsShop.today().plusYears(1).withDayOfMonth(1);
        RedissonClient redis = shop.backends().redis();

        active.mark(
                first,
                LongStream.range(0, 300).map(n -> Long.MAX_VALUE - n).boxed().toList());
        active.mark(
                first.plusDays(1),
                LongStream.range(200, 400).map(n -> Long.MAX_VALUE - n).boxed().toList());
        active.mark(first.minusDays(1), List.of(Long.MAX_VALUE));

        assertThat(shop.admin().get("/admin/active-customers?date=" + first).body())
                .isEqualTo(json("{'date':'%s','daily':300,'monthly':400}", first));
        assertThat(active.count(first.minusDays(1)).monthly()).isEqualTo(1);
        String month = "analytics:v1:{active}:" + YearMonth.from(first);
        int everActive = redis.getMap("analytics:v1:{active}:offsets").size();
        assertThat(redis.getBucket(month).size()).isLessThanOrEqualTo(everActive / 8 + 1);
        assertThat(redis.getBucket(month).remainTimeToLive()).isPositive();
    }

    @Test
    void customersWaitOutAnOutageUntilTheBufferIsFull() {
        ActivityRecorder recorder = shop.bean(0, ActivityRecorder.class);
        Counter dropped = shop.bean(0, MeterRegistry.class)
                .get("hotcart.activity.dropped")
                .counter();
        IntStream.range(0, 2)
                .forEach(instance -> shop.bean(instance, ActivityRecorder.class).flush());
        long before = activeToday();

        shop.during(
                shop.backends().redisLink().down(),
                () -> LongStream.range(0, ActivityRecorder.CAPACITY + 3).forEach(recorder::record));

        assertThat(dropped.count()).isEqualTo(3);
        await().until(() -> activeToday() == before + ActivityRecorder.CAPACITY);
    }

    private long activeToday() {
        return shop.admin().get("/admin/active-customers").expect(200).number("/daily");
    }
}
