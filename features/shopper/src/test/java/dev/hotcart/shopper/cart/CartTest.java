package dev.hotcart.shopper.cart;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.common.Money;
import dev.hotcart.shopper.TokyoShop;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CartTest {

    private final TestShop shop = TokyoShop.get();
    private final Client customer = shop.newCustomer();
    private final Item item = shop.newItem(500, 10);

    @Test
    void aCartShowsTodaysPricesOnEveryInstance() {
        assertThat(put(item, 2).expect(200).number("/total")).isEqualTo(1000);
        item.reprice(400).expect(200);

        assertThat(customer.on(1).get("/cart").number("/total")).isEqualTo(800);
        assertThat(put(item, 0).expect(200).at("/lines")).isEmpty();
    }

    @Test
    void linesThatCannotBeOrderedAreMarked() {
        put(item, 11).expect(200);
        assertThat(customer.get("/cart").texts("/lines", "status")).containsExactly("SHORT_OF_STOCK");
        Instant later = shop.clock().instant().plus(Duration.ofDays(1));
        item.scheduleSale(1, later, later.plusSeconds(60), ",'holdBack':true").expect(201);
        assertThat(customer.get("/cart").texts("/lines", "status")).containsExactly("SALE_NOT_OPEN");

        shop.admin().delete("/admin" + item.path());

        assertThat(customer.get("/cart").texts("/lines", "status")).containsExactly("NO_LONGER_SOLD");
        put(item, 1).expectProblem(422, "unknown-sku");
        assertThat(put(item, 0).expect(200).at("/lines")).isEmpty();
    }

    @Test
    void aLineSaysHowManyMoreASaleAllowsThisCustomer() {
        assertThat(put(item, 5).at("/lines/0").has("mayBuy")).isFalse();
        Instant now = shop.clock().instant();
        item.scheduleSale(400, now, now.plus(Duration.ofHours(1)), ",'limitPerCustomer':2")
                .expect(201);
        assertLine(customer.get("/cart"), "LIMIT_REACHED", 2);
        assertLine(put(item, 2), "AVAILABLE", 2);

        shop.newCustomer().order(item, 2).expect(201);
        String own = customer.order(item, 1).expect(201).id();

        assertLine(customer.get("/cart"), "LIMIT_REACHED", 1);
        customer.withNewKey().post("/cart/checkout").expectProblem(409, "limit-reached");
        customer.cancel(own).expect(200);
        assertLine(customer.get("/cart"), "AVAILABLE", 2);
    }

    @Test
    void aLineShowsItsVariantsOptions() {
        shop.admin()
                .put(
                        "/admin" + item.path(),
                        json("{'name':'Coat','variants':[{'sku':'%s','price':1,'options':{'size':'XL'}}]}", item.sku()))
                .expect(200);

        assertThat(put(item, 1).text("/lines/0/options/size")).isEqualTo("XL");
    }

    @Test
    void aTotalTooLargeToPayIsLeftOut() {
        assertThat(put(shop.newItem(Money.MAX_AMOUNT), 1_000_000)
                        .expect(200)
                        .at("/total")
                        .isNull())
                .isTrue();
    }

    @Test
    void anySkuSurvivesTheHash() {
        for (String sku : List.of("revision", "杯 🛒 line:")) {
            shop.admin()
                    .post("/admin/products", json("{'name':'Odd','variants':[{'sku':'%s','price':1}]}", sku))
                    .expect(201);
            customer.put("/cart/lines", json("{'sku':'%s','quantity':1}", sku)).expect(200);
        }
        assertThat(customer.get("/cart").texts("/lines", "sku")).containsExactly("revision", "杯 🛒 line:");
    }

    @Test
    void aCartHasALimitAndAnExpiry() {
        put(item, -1).expectInvalid("quantity");
        put(item, 1).expect(200);
        CartHashes hashes = shop.bean(0, CartHashes.class);
        IntStream.range(1, 200).forEach(line -> hashes.setLine(Long.parseLong(customer.id()), "OLD-" + line, 1));

        put(shop.newItem(1), 1).expectProblem(409, "cart-full");

        assertThat(put(item, 2).expect(200).at("/lines")).hasSize(200);
        assertThat(shop.backends()
                        .redis()
                        .getMap("shopper:v1:cart:" + customer.id())
                        .remainTimeToLive())
                .isBetween(Duration.ofDays(29).toMillis(), Duration.ofDays(30).toMillis());
    }

    private static void assertLine(Answer cart, String status, long mayBuy) {
        assertThat(cart.expect(200).text("/lines/0/status")).isEqualTo(status);
        assertThat(cart.number("/lines/0/mayBuy")).isEqualTo(mayBuy);
    }

    private Answer put(Item wanted, int quantity) {
        return customer.put("/cart/lines", json("{'sku':'%s','quantity':%d}", wanted.sku(), quantity));
    }
}
