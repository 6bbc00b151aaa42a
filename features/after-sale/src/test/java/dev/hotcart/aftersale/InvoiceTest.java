package dev.hotcart.aftersale;

import static dev.hotcart.testkit.Crowd.inTurns;
import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.catalog.ShopProfile;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InvoiceTest {
    private final TestShop shop = TestShop.shared();
    private final TestSale sale = new TestSale(shop);

    @Test
    void theReportCountsASaleAndItsRefundEachOnItsDayAndSumsTheDocuments() {
        rate("AT", 20);
        shop.clock().advanceTo(today().plusDays(1).atStartOfDay(ZoneOffset.UTC).toInstant());
        LocalDate sold = today();
        String order = sale.paidOrder("AT");
        sale.ada().order(sale.mug(), 1).expect(201);
        shop.clock().advance(Duration.ofDays(1));
        sale.refund(order, "{" + sale.mugs(1) + "}");

        assertThat(reportOf("AT", sold, sold)).containsExactly(20L, 6697L, 1339L, 0L, 0L);
        assertThat(reportOf("AT", today(), today())).containsExactly(20L, 0L, 0L, 1999L, 400L);

        sale.refund(order, "{'amount':1}");
        shop.admin()
                .post("/admin/orders/" + order + "/refund", json("{'restock':false}"))
                .expect(200);
        assertThat(reportOf("AT", sold, today())).containsExactly(20L, 6697L, 1339L, 6697L, 1339L);
        String period = "?from=" + sold + "&to=" + today();
        assertThat(shop.admin().get("/admin/invoices" + period).texts("/items", "total"))
                .containsExactlyInAnyOrder("8036", "2399", "1", "5636");
        assertThat(shop.admin()
                        .with("Accept", "text/csv")
                        .get("/admin/reports/tax" + period)
                        .expect(200)
                        .body())
                .contains("AT,,20,66.97,13.39,66.97,13.39,USD");
        assertThat(sale.ada().get("/orders/" + order + "/credit-notes").body())
                .contains("Credit note CN-", "For invoice INV-", "23.99");
        shop.admin().get("/admin/reports/tax?from=" + today() + "&to=" + sold).expectInvalid("to");
    }

    @Test
    void instancesThatIssueAtOnceSkipAndRepeatNoNumber() {
        List<String> orders = inTurns(12, 4, _ -> sale.paidOrder("US"));

        List<String> pages = inTurns(
                24,
                4,
                i -> sale.ada()
                        .on(i)
                        .get("/orders/" + orders.get(i / 2) + "/invoice")
                        .expect(200)
                        .body());

        assertThat(pages.stream()
                        .map(page -> page.replaceFirst("(?s).*?(INV-\\d+).*", "$1"))
                        .distinct())
                .hasSize(12);
        sale.assertAudited();
    }

    @Test
    void anInvoiceNeverChangesUntilErasureTakesItsBuyer() {
        seller("Linen Ltd");
        String order = sale.paidOrder("US");
        String path = "/admin/orders/" + order + "/invoice";
        await().until(() -> shop.bean(1, ShopProfile.class).brand().seller() != null);
        String invoice = shop.admin().get(path).expect(200).body();
        assertThat(invoice).contains("Linen Ltd", "&lt;b&gt;Ada", "Quince Lane", "66.97");

        seller("Other Ltd");
        sale.ada()
                .put("/orders/" + order + "/address", json("{'name':'A','street':'B','city':'C','country':'US'}"))
                .expect(200);
        sale.refund(order, "{'amount':5}");
        shop.admin().post("/admin/orders/" + order + "/ship").expect(200);
        assertThat(shop.admin().get(path).body()).isEqualTo(invoice);

        sale.ada().delete("/me").expect(204);
        assertThat(shop.admin().get(path).body())
                .isEqualTo(invoice.replaceFirst("(?s)(Buyer</h2>).*?</", "$1Erased</"));
        assertThat(shop.admin()
                        .get("/admin/orders/" + order + "/credit-notes")
                        .expect(200)
                        .body())
                .doesNotContain("Quince");
    }

    @Test
    void aSaleKeepsItsCountryIfItsBuyerIsErasedAtOnce() {
        rate("DK", 25);
        sale.shippedOrder("DK");

        sale.ada().delete("/me").expect(204);

        assertThat(reportOf("DK", today().minusDays(1), today())).startsWith(25L, 6697L);
    }

    @Test
    void onlyItsCustomerGetsAnInvoiceAndOnlyOnceItIsPaid() {
        shop.newCustomer().get("/orders/" + sale.paidOrder("US") + "/invoice").expect(404);
        sale.ada()
                .get("/orders/" + sale.ada().order(sale.mug(), 1).id() + "/invoice")
                .expectProblem(409, "wrong-status");
    }

    private List<Long> reportOf(String country, LocalDate from, LocalDate to) {
        return shop.admin()
                .get("/admin/reports/tax?from=" + from + "&to=" + to)
                .expect(200)
                .at("/items")
                .valueStream()
                .filter(item -> item.path("country").asString("").equals(country))
                .flatMap(item -> Stream.of("percent", "net", "tax", "refundedNet", "refundedTax")
                        .map(field -> item.get(field).asLong()))
                .toList();
    }

    private void rate(String country, int percent) {
        shop.admin()
                .post(
                        "/admin/tax-rates",
                        json("{'name':'VAT','country':'%s','percent':%d,'included':false}", country, percent))
                .expect(201);
    }

    private void seller(String name) {
        shop.admin()
                .put("/admin/shop", json("{'seller':{'name':'%s','address':'York'}}", name))
                .expect(200);
    }

    private LocalDate today() {
        return LocalDate.ofInstant(shop.clock().instant(), ZoneOffset.UTC);
    }
}
