package dev.hotcart.order;

import static dev.hotcart.testkit.Json.json;

import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.time.Instant;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Limits for each customer hold across the accounts of one mailbox. */
class OnePersonTest {
    private final TestShop shop = TestShop.shared();
    private final Item mug = shop.newItem(1000, 10);
    private final String name = UUID.randomUUID().toString();
    private final Client ann = shop.signUp(name + "@bücher.example", "Ann");
    private final Client again = shop.signUp(name + "+2@xn--bcher-kva.example", "Ann");

    @Test
    void aCouponIsUsedOnceAndComesBackWithACancelledOrder() {
        String basket = Rules.basket(
                Rules.withCoupon(new Rules(shop.admin()).coupon("'percentOff':10,'maxUsesPerCustomer':1")), mug, 1);
        String first = ann.order(basket).expect(201).id();

        again.post("/quotes", basket).expectProblem(409, "coupon-used-up");
        again.order(basket).expectProblem(409, "coupon-used-up");
        ann.cancel(first).expect(200);
        again.order(basket).expect(201);
    }

    @Test
    void aSalesLimitOutlastsAnErasure() {
        Instant now = shop.clock().instant();
        mug.scheduleSale(500, now, now.plusSeconds(600), ",'limitPerCustomer':1")
                .expect(201);
        again.cancel(again.order(mug, 1).expect(201).id()).expect(200);
        String order = ann.pay(ann.order(mug, 1).expect(201).id()).id();
        shop.admin().post("/admin/orders/" + order + "/ship").expect(200);
        ann.delete("/me").expect(204);

        again.order(mug, 1).expectProblem(409, "limit-reached");
        shop.signUp(name + "@bücher.example", "Ann").order(mug, 1).expectProblem(409, "limit-reached");
    }

    @Test
    void anAddressThatCannotBeMailedIsRefused() {
        shop.visitor()
                .post("/customers", json("{'email':'jörg@example.com','password':'a good password','name':'Jörg'}"))
                .expectInvalid("email");
    }
}
