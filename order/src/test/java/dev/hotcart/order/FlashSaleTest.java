package dev.hotcart.order;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Crowd.tally;
import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.Item.Stock;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FlashSaleTest {

    private final TestShop shop = TestShop.shared();
    private final Client customer = shop.newCustomer();
    private final Item item = shop.newItem(100, 10);
    private final Instant now = shop.clock().instant();

    @Test
    void aRefusedPurchaseUsesUpNoStock() {
        startSaleWithLimit(1);

        assertThat(tally(atOnce(50, i -> customer.on(i).order(item, 1))))
                .isEqualTo(Map.of("201", 1, "409 limit-reached", 49));

        List<Client> others = shop.newCustomers(9);
        assertThat(tally(atOnce(9, i -> others.get(i).order(item, 1)))).isEqualTo(Map.of("201", 9));
    }

    @Test
    void oneSkuOnTwoLinesCountsTwiceAgainstTheLimit() {
        startSaleWithLimit(1);

        customer.order(json("{'lines':[{'sku':'%1$s','quantity':1},{'sku':'%1$s','quantity':1}]}", item.sku()))
                .expectProblem(409, "limit-reached");
    }

    @Test
    void aDoubleClickIsNotRefusedForItsTwinsPurchase() {
        startSaleWithLimit(1);

        assertThat(tally(atOnce(10, i -> customer.on(i).withKey("click").order(item, 1))))
                .isEqualTo(Map.of("201", 10));
    }

    @Test
    void aCancelledOrClosedOrderGivesTheAllowanceBackAndAPaidOneKeepsIt() {
        startSaleWithLimit(2);

        customer.cancel(customer.order(item, 2).expect(201).id()).expect(200);
        String abandoned = customer.order(item, 2).expect(201).id();
        shop.clock().advance(Duration.ofMinutes(15));
        await().until(() -> customer.statusOf(abandoned).equals("CLOSED"));
        customer.pay(customer.order(item, 2).expect(201).id()).expect(200);

        customer.order(item, 1).expectProblem(409, "limit-reached");
    }

    @Test
    void aHeldBackSkuOpensAtTheStartAndEarlyCallsStrandNothing() {
        Instant start = now.plusSeconds(60);
        item.scheduleSale(60, start, start.plusSeconds(60), ",'holdBack':true").expect(201);

        assertThat(tally(atOnce(30, i -> customer.on(i).order(item, 1)))).isEqualTo(Map.of("409 sale-not-open", 30));
        assertThat(item.stock()).isEqualTo(new Stock(10, 0, 0));

        shop.clock().advanceTo(start);
        assertThat(customer.order(item, 10).expect(201).number("/total")).isEqualTo(600);
    }

    @Test
    void thePriceAndTheLimitHoldOnlyInsideTheWindow() {
        Instant start = now.plusSeconds(60);
        item.scheduleSale(60, start, start.plusSeconds(60), ",'limitPerCustomer':1")
                .expect(201);

        assertThat(customer.order(item, 2).expect(201).number("/total")).isEqualTo(200);
        shop.clock().advanceTo(start);
        assertThat(customer.order(item, 1).expect(201).number("/total")).isEqualTo(60);
        shop.clock().advanceTo(start.plusSeconds(60));
        customer.order(json("{'lines':[{'sku':'%s','quantity':1}],'expectedTotal':60}", item.sku()))
                .expectProblem(409, "price-changed");
        assertThat(customer.order(item, 2).expect(201).number("/total")).isEqualTo(200);
    }

    private void startSaleWithLimit(int limit) {
        item.scheduleSale(60, now, now.plus(Duration.ofHours(1)), ",'limitPerCustomer':" + limit)
                .expect(201);
    }
}
