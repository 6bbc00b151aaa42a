package dev.hotcart.app;

import static dev.hotcart.testkit.Crowd.inTurns;
import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.util.List;
import java.util.UUID;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuditTest {

    private final TestShop shop = TestShop.shared();
    private final Client customer = shop.newCustomer();
    private final Item item = shop.newItem(100, 1_000);
    private final String code = shop.admin()
            .post("/admin/coupons", json("{'code':'%s','percentOff':15}", UUID.randomUUID()))
            .expect(201)
            .text("/code");

    @Test
    void theAuditIsCleanAtEveryMomentOfABusySale() {
        List<Answer> audits = inTurns(120, 12, i -> {
                    Client client = customer.on(i);
                    String id = order(client, 1 + i % 3, i % 2 == 0 ? code : "");
                    (i % 3 == 0 ? client.cancel(id) : client.pay(id)).expect(200);
                    if (i % 3 > 0 && i % 4 > 1) {
                        refundOneUnit(id, i % 5 < 2);
                    }
                    if (i % 3 == 1) {
                        shop.admin()
                                .post("/admin/orders/" + id + "/refund", json("{'restock':%b}", i % 2 == 0))
                                .expect(200);
                    }
                    return i % 5 == 0 ? Stream.of(audit()) : Stream.<Answer>empty();
                })
                .stream()
                .flatMap(audit -> audit)
                .toList();

        assertThat(audits)
                .hasSize(24)
                .allSatisfy(
                        audit -> assertThat(audit.text("/ok")).as("%s", audit).isEqualTo("true"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            UPDATE stock SET available = available + %d WHERE sku = :sku            | reserved is -1, but unpaid orders hold 0
            UPDATE stock_sold SET sold = sold + %d WHERE sku = :sku                 | sold is 3, but paid orders hold 2
            UPDATE stock_adjustment SET delta = delta + %d WHERE sku = :sku         | its adjustments add up to 1001
            UPDATE payment SET amount = amount + %d WHERE paid_order_id = :order    | neither pays for an order nor is listed as a refund
            UPDATE payment SET paid_order_id = paid_order_id + %d WHERE named_order_id = :order | no payment stands behind it
            UPDATE orders SET refunded_units = JSON_OBJECT(:sku, 1 + (%d > 0)) WHERE id = :order | its refunds name 1 of its 2 units
            UPDATE order_line SET discount = discount + %d WHERE order_id = :order  | its parts do not add up
            UPDATE orders SET tax = tax + %d WHERE id = :order                      | its parts do not add up
            UPDATE refund SET amount = amount + %d WHERE order_id = :order          | its refunds come to 86 of 170
            UPDATE coupon SET uses = uses + %d WHERE code = :code                   | uses is 2, but 1 orders hold it
            UPDATE coupon_use SET uses = uses + %d WHERE code_key = UPPER(:code)    | counts differ from their orders
            """)
    void aCorruptedRowIsReported(String corruption, String report) {
        String orderId = customer.pay(order(customer, 2, code)).expect(200).id();
        refundOneUnit(orderId, false);
        IntConsumer shift = by -> shop.backends()
                .sql()
                .sql(corruption.formatted(by))
                .param("sku", item.sku())
                .param("order", orderId)
                .param("code", code)
                .update();

        shift.accept(1);
        Answer audit = audit();
        shift.accept(-1);

        assertThat(audit.text("/ok")).isEqualTo("false");
        assertThat(audit.texts("/violations", "detail")).anyMatch(detail -> detail.contains(report));
        assertThat(audit().text("/ok")).isEqualTo("true");
    }

    private String order(Client buyer, int quantity, String coupon) {
        return buyer.order(json("{'lines':[{'sku':'%s','quantity':%d}],'coupon':'%s'}", item.sku(), quantity, coupon))
                .expect(201)
                .id();
    }

    private void refundOneUnit(String orderId, boolean restock) {
        shop.admin()
                .withNewKey()
                .post(
                        "/admin/orders/" + orderId + "/refunds",
                        json("{'lines':[{'sku':'%s','quantity':1}],'restock':%b}", item.sku(), restock))
                .expect(201);
    }

    private Answer audit() {
        return shop.admin().get("/admin/audit").expect(200);
    }
}
