package dev.hotcart.aftersale;

import static dev.hotcart.testkit.Crowd.inTurns;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.TestShop;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShippingTest {
    private final TestShop shop = TestShop.shared();
    private final TestSale sale = new TestSale(shop);

    @Test
    void aBadRowStopsNoOtherAndTheSameFileAgainChangesNothing() {
        String first = sale.paidOrder("US");
        String second = sale.paidOrder("US");
        String unpaid = sale.ada().order(sale.mug(), 1).id();
        String file =
                "Order id,Carrier,Tracking number\n%s,DHL,00340\n%s,DHL,1\n7,DHL,2\n2.6E+17,DHL,3\n%1$s,DHL,4\n%s,DHL,5\n"
                        .formatted(first, unpaid, second);

        Answer once = upload(file);
        Answer twice = upload(file);

        assertThat(once.texts("/items", "code"))
                .containsExactly("", "wrong-status", "not-found", "rounded-id", "repeated-order", "");
        assertThat(once.number("/shipped")).isEqualTo(2);
        assertThat(twice.texts("/items", "result")).containsOnly("UNCHANGED", "REFUSED");
        assertThat(sale.ada().get("/orders/" + first).text("/trackingNumber")).isEqualTo("00340");
        assertThat(upload(file.replace("DHL,5", "UPS,5")).text("/items/5/result"))
                .isEqualTo("TRACKING_CORRECTED");
    }

    @Test
    void ordersOfOneTransactionGetNumbersOfTheirOwnWithoutRedis() {
        List<String> orders = inTurns(30, 4, _ -> sale.paidOrder("US"));
        String file = orders.stream().map(id -> id + ";Post;T" + id).collect(joining("\r\n"));

        shop.during(
                shop.backends().redisLink().down(),
                () -> assertThat(upload(file).number("/shipped")).isEqualTo(30));

        assertThat(orders.stream().map(id -> sale.ada().get("/orders/" + id).text("/shipmentNumber")))
                .doesNotHaveDuplicates();
    }

    @Test
    void slipsHoldWhatWaitsAndUsersTextStaysText() {
        String waiting = sale.paidOrder("US");
        String shipped = sale.shippedOrder("US");
        sale.refund(waiting, "{" + sale.mugs(1) + "}");

        Answer slip = shop.newApiKey("WAREHOUSE")
                .get("/admin/orders/" + waiting + "/packing-slip")
                .expect(200);

        assertThat(slip.body())
                .contains("&lt;b&gt;Ada", sale.mug().sku() + "</td><td>2<")
                .doesNotContain("<b>", "19.99");
        assertThat(slip.header("Content-Security-Policy")).startsWith("default-src 'none'");
        assertThat(shop.admin().get("/admin/packing-slips").expect(200).body())
                .contains(waiting)
                .doesNotContain(shipped);
    }

    private Answer upload(String file) {
        return shop.admin()
                .with("Content-Type", "text/csv")
                .post("/admin/shipments", file)
                .expect(200);
    }
}
