package dev.hotcart.shopper.cart;

import static dev.hotcart.testkit.Json.json;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.OwnShop;
import dev.hotcart.testkit.TestShop;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@OwnShop
class CartBreakdownTest {

    /** A currency with three decimals. */
    private final TestShop shop = TestShop.with("hotcart.shop.country=KW", "hotcart.shop.currency=KWD");

    @Test
    void aCartShowsWhatItsCheckoutChargesAndItsCheckoutTakesACoupon() {
        shop.admin()
                .post("/admin/tax-rates", json("{'name':'Tax','country':'KW','percent':5,'included':false}"))
                .expect(201);
        shop.admin()
                .post("/admin/coupons", json("{'code':'FILS','amountOff':5}"))
                .expect(201);
        Client customer = shop.newCustomer();
        String line = json("{'sku':'%s','quantity':3}", shop.newItem(1_255, 10).sku());

        Answer cart = customer.put("/cart/lines", line).expect(200);
        Answer order = customer.withNewKey().post("/cart/checkout").expect(201);
        customer.put("/cart/lines", line).expect(200);
        Answer discounted = customer.withNewKey()
                .post("/cart/checkout", json("{'coupon':' fils'}"))
                .expect(201);

        assertThat(amountsOf(cart)).isEqualTo(amountsOf(order)).isEqualTo("3765 0 0 188 3953 3953 KWD");
        assertThat(amountsOf(discounted)).isEqualTo("3765 5 0 188 3948 3948 KWD");
    }

    private static String amountsOf(Answer priced) {
        return Stream.of("/subtotal", "/discount", "/shipping", "/tax", "/total", "/lines/0/total", "/currency")
                .map(priced::text)
                .collect(joining(" "));
    }
}
