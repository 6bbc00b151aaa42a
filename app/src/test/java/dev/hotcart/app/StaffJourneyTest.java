package dev.hotcart.app;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.infra.TestServers;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.Mailbox;
import dev.hotcart.testkit.TestShop;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

/** A shop as its team runs it: with mail, and a storefront on another origin. */
@EnabledIf(TestServers.MAILPIT)
class StaffJourneyTest {
    private static final String STOREFRONT = "https://shop.example.com";

    private final Mailbox mailbox = Mailbox.shared();
    private final TestShop shop = mailbox.shop("hotcart.cors.origins=http://localhost:3000, " + STOREFRONT + "/");
    private final String email = UUID.randomUUID() + "@example.com";

    @Test
    void anInvitedWarehouseWorkerShipsButCannotRefundAndTheCustomerGetsTheNumber() {
        shop.admin()
                .post("/admin/staff", json("{'email':'grace@example.com','name':'Grace','role':'WAREHOUSE'}"))
                .expect(201);
        String token = mailbox.await("grace@example.com", "invited").token();
        shop.visitor()
                .post("/password-resets/confirm", json("{'token':'%s','password':'long enough'}", token))
                .expect(204);
        Client grace = shop.logIn("grace@example.com", "long enough").on(1);
        Client ada = shop.signUp(email, "Ada");
        String order = "/admin/orders/"
                + ada.pay(ada.order(shop.newItem(1000, 1), 1).id()).id();

        Answer shipped = grace.post(order + "/ship", json("{'carrier':'Royal Mail','trackingNumber':'AB123456789GB'}"))
                .expect(200);

        grace.post(order + "/refund", json("{'restock':true}")).expectProblem(403, "forbidden");
        assertThat(grace.get("/admin/actors/" + shipped.text("/history/2/by")).text("/name"))
                .isEqualTo("Grace");
        Mailbox.Mail mail = mailbox.await(email, "shipped");
        assertThat(List.of(mail.text(), mail.html()))
                .allSatisfy(body -> assertThat(body).contains("Royal Mail", "AB123456789GB"));
    }

    @Test
    void aGuestsReceiptComesInTheirLanguage() {
        Client visitor = shop.visitor().with("Accept-Language", "zh-CN,zh;q=0.9");
        Client guest = visitor.as(
                "", visitor.post("/guests", json("{'email':'%s'}", email)).text("/token"));

        String order = guest.pay(guest.order(shop.newItem(123_456, 1), 1).id()).id();

        assertThat(mailbox.await(email, "订单 " + order + " 已付款").text()).contains("US$1,234.56", "查看订单");
    }

    @Test
    void aWinnerIsToldHowLongTheyHaveToPay() {
        Client ada = shop.signUp(email, "Ada");
        Item shoe = shop.newItem(1000, 1);
        Instant start = shop.clock().instant().plusSeconds(60);
        String drop = shop.admin()
                .post(
                        "/admin/drops",
                        json(
                                "{'name':'Shoe','skus':['%s'],'startsAt':'%s','endsAt':'%s','limitPerCustomer':1,'mode':'draw','payWithinSeconds':600}",
                                shoe.sku(), start, start.plusSeconds(3600)))
                .id();
        ada.put("/drops/" + drop + "/entry", json("{'sku':'%s','quantity':1}", shoe.sku()))
                .expect(200);

        shop.clock().advanceTo(start);

        assertThat(mailbox.await(email, "You won").text())
                .contains(
                        "10.00 USD within 9 minutes",
                        "/orders/" + ada.get("/orders").text("/items/0/id"));
    }

    @Test
    void aListedOriginMaySendKeysAndReadRetryAfterAndEtags() {
        Client browser = shop.visitor().with("Origin", STOREFRONT);

        HttpResponse<Void> preflight = preflight(browser);
        Answer refusal = browser.get("/orders").expect(401);

        assertThat(preflight.headers().allValues("Access-Control-Allow-Origin")).containsExactly(STOREFRONT);
        assertThat(preflight.headers().allValues("Access-Control-Allow-Headers"))
                .containsExactly("authorization, idempotency-key");
        assertThat(refusal.header("Access-Control-Allow-Origin")).isEqualTo(STOREFRONT);
        assertThat(refusal.header("Access-Control-Expose-Headers")).contains("Retry-After", "ETag");
    }

    @Test
    void anotherOriginGetsNoPermission() {
        Client browser = shop.visitor().with("Origin", "https://other.example.com");

        Answer products = browser.get("/products").expect(200);

        assertThat(products.header("Access-Control-Allow-Origin")).isEmpty();
        assertThat(products.header("Vary")).contains("Origin");
        assertThat(preflight(browser).headers().allValues("Access-Control-Allow-Origin"))
                .isEmpty();
    }

    private static HttpResponse<Void> preflight(Client browser) {
        try (HttpClient http = HttpClient.newHttpClient()) {
            HttpRequest request = browser.with("Access-Control-Request-Method", "POST")
                    .with("Access-Control-Request-Headers", "authorization,idempotency-key")
                    .request("/api/v1/orders")
                    .method("OPTIONS", HttpRequest.BodyPublishers.noBody())
                    .build();
            return http.sendAsync(request, HttpResponse.BodyHandlers.discarding())
                    .join();
        }
    }
}
