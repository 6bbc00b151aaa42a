package dev.hotcart.app.console;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DrawPagesTest extends InBrowser {
    private static final String ENTRY = "[aria-label='Your entry']";

    private final Client admin = shop.admin();
    private final Client ada = shop.newCustomer();
    private final String sku = "SHOE-" + UUID.randomUUID();
    private final Instant start = shop.clock().instant().plusSeconds(60);
    private final String product = admin.post(
                    "/admin/products",
                    json(
                            "{'name':'Court shoe','variants':[{'sku':'%1$s-8','price':1000,'options':{'Size':'UK 8'}},{'sku':'%1$s-9','price':1000,'options':{'Size':'UK 9'}}]}",
                            sku))
            .id();
    private final String drop = "/drops/"
            + admin.post(
                            "/admin/drops",
                            json(
                                    "{'name':'Shoes','skus':['%1$s-8','%1$s-9'],'mode':'draw','limitPerCustomer':2,'payWithinSeconds':300,'startsAt':'%2$s','endsAt':'%3$s'}",
                                    sku, start, start.plusSeconds(3600)))
                    .expect(201)
                    .id();

    @Test
    void theDropsPageLeadsToAnEntryThatShowsOnAPhone() {
        Screen.PHONE.emulate(browser.driver(), "light");
        browser.openAfresh(ada, drop);
        browser.sees("main", "UK 8 UK 9", "Enter the draw", "Time to pay 5 minutes");
        browser.press("UK 9");
        Map.of("name", "Ada", "street", "1 High Street", "city", "London", "country", "United Kingdom")
                .forEach(browser::type);

        browser.press("Enter the draw");

        browser.sees(ENTRY, "You are in", "1 × Court shoe, UK 9");
        browser.eventually(() -> assertThat(
                        browser.run(
                                "const { top } = document.getElementById('entry').getBoundingClientRect(); return top > 0 && top < innerHeight - 50"))
                .isEqualTo(true));
    }

    @Test
    void changingAnEntryInANewTabKeepsAllElse() {
        String code = admin.post("/admin/coupons", json("{'code':'C%s','percentOff':10}", product))
                .text("/code");
        Answer methods = admin.get("/admin/shipping-methods?limit=100");
        String express = methods.texts("/items", "id")
                .get(methods.texts("/items", "name").indexOf("Express"));
        enter(json(
                ",'coupon':'%s','shippingMethodId':'%s','shipTo':{'name':'Ada','street':'1 High Street','city':'London','country':'GB'}",
                code, express));
        browser.openAfresh(ada, "/products/" + product);
        browser.sees(".total", "$18.00");

        browser.type("quantity", "2");
        browser.press("Change my entry");

        browser.sees(ENTRY, "2 × Court shoe, UK 9");
        assertThat(Stream.of("/coupon", "/shippingMethodId", "/shipTo/street").map(ada.get(drop + "/entry")::text))
                .containsExactly(code, express, "1 High Street");
    }

    @Test
    void aWinnerWhoHasPaidIsNotToldToPay() {
        String order = win();

        ada.pay(order).expect(200);

        browser.sees(ENTRY, "Your order is paid");
    }

    @Test
    void aWinThatIsNotPaidIsSeenToLapse() {
        ada.cancel(win()).expect(200);

        browser.sees(ENTRY, "Lapsed");
    }

    @Test
    void aDrawThatIsCalledOffSaysSo() {
        enter("");
        browser.openAs(ada, drop);
        browser.sees(ENTRY, "You are in");

        admin.delete("/admin" + drop).expect(204);

        browser.sees(ENTRY, "Not won", "called off");
    }

    @Test
    void anEntryCanBeWithdrawnAfterTheStart() {
        enter("");
        shop.clock().advanceTo(start);
        browser.openAs(ada, drop);
        browser.sees(ENTRY, "Waiting");

        browser.press("Withdraw");
        browser.confirm("Yes, withdraw");

        browser.sees(ENTRY, "You withdrew your entry");
    }

    private String win() {
        new Item(sku + "-9", product, admin).restock(1).expect(201);
        enter("");
        shop.clock().advanceTo(start);
        browser.openAs(ada, drop);
        browser.sees(ENTRY, "You won", "Pay for it in time");
        return ada.get(drop + "/entry").text("/orderId");
    }

    private void enter(String more) {
        ada.put(drop + "/entry", json("{'sku':'%s-9','quantity':1%s}", sku, more))
                .expect(200);
    }
}
