package dev.hotcart.order;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Crowd.inTurns;
import static dev.hotcart.testkit.Crowd.tally;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.Item.Stock;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class ClosingTest {

    private final TestShop shop = TestShop.shared();
    private final Client customer = shop.newCustomer();

    @Test
    void anOrderWhoseTimerWasLostClosesOnceAndNeverEarly() {
        Item item = shop.newItem(100, 5);
        String earlier = customer.order(item, 1).expect(201).id();
        shop.clock().advance(Duration.ofMinutes(1));
        String later = customer.order(item, 2).expect(201).id();
        shop.backends().flushRedis();

        shop.clock().advance(Duration.ofMinutes(14));
        await().until(() -> customer.statusOf(earlier).equals("CLOSED"));
        assertThat(customer.statusOf(later)).isEqualTo("PENDING_PAYMENT");

        shop.clock().advance(Duration.ofMinutes(1));
        await().until(() -> item.stock().equals(new Stock(5, 0, 0)));
        await().until(() ->
                shop.backends().topic("order").typesOf(later).equals(List.of("order.placed", "order.closed")));
    }

    @Test
    void ordersThatAreListedOrClosedTogetherHaveTheirLinesReadTogether() {
        Item item = shop.newItem(100, 100);
        inTurns(100, 4, _ -> customer.order(item, 1).expect(201));
        String readsOfLines = "SELECT %`order_line`%";
        long before = shop.backends().statementsLike(readsOfLines);

        customer.get("/orders?limit=100").expect(200);
        shop.clock().advance(Duration.ofMinutes(15));
        await().until(() -> item.stock().equals(new Stock(100, 0, 0)));

        assertThat(shop.backends().statementsLike(readsOfLines) - before).isBetween(1L, 20L);
    }

    @Test
    void cancelCancelAndTimeoutInARaceReturnStockExactlyOnce() {
        Item item = shop.newItem(100, 40);
        List<String> ids = atOnce(40, _ -> customer.order(item, 1).expect(201).id());

        List<Answer> cancels = raceTheDeadline(80, i -> customer.on(i).cancel(ids.get(i / 2)));

        assertThat(tally(cancels)).isEqualTo(Map.of("200", 80));
        assertThat(item.stock()).isEqualTo(new Stock(40, 0, 0));
    }

    @Test
    void paymentsAroundTheDeadlineEndPaidOrClosedWithARefundDue() {
        Item item = shop.newItem(100, 41);
        List<String> ids = atOnce(41, _ -> customer.order(item, 1).expect(201).id());

        List<Answer> orders = new ArrayList<>(
                raceTheDeadline(40, i -> customer.on(i).pay(ids.get(i)).expect(200)));
        await().until(() -> customer.statusOf(ids.getLast()).equals("CLOSED"));
        orders.add(customer.pay(ids.getLast()).expect(200));

        for (Answer order : orders) {
            assertThat(order.text("/status") + " " + Provider.refundsOf(shop.admin(), order.id()))
                    .isIn("PAID []", "CLOSED [DUE ORDER_CLOSED 100]");
        }
        long paid = orders.stream()
                .filter(order -> order.text("/status").equals("PAID"))
                .count();
        assertThat(item.stock()).isEqualTo(new Stock(41 - paid, 0, paid));
    }

    private List<Answer> raceTheDeadline(int count, IntFunction<Answer> action) {
        return inTurns(count, 4, i -> {
            if (i == count / 4) {
                shop.clock().advance(Duration.ofMinutes(15));
            }
            return action.apply(i);
        });
    }
}
