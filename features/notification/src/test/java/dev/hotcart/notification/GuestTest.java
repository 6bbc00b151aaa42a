package dev.hotcart.notification;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.infra.TestServers;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.Mailbox;
import dev.hotcart.testkit.TestShop;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import tools.jackson.databind.json.JsonMapper;

/** Guests and sign-ups as in production, where only a mailed link opens an account. */
@EnabledIf(TestServers.MAILPIT)
class GuestTest {
    private final Mailbox mailbox = Mailbox.shared();
    private final TestShop shop = mailbox.shop("hotcart.demo.instant-accounts=false");
    private final String email = UUID.randomUUID() + "@example.com";
    private final Item mug = shop.newItem(123_456, 9);

    @Test
    void aGuestSeesOnlyWhatItsTokenOrdered() {
        Client guest = guest(shop.visitor());
        String order = guest.order(mug, 1).expect(201).id();

        Client other = guest(shop.visitor());

        other.get("/orders/" + order).expect(404);
        assertThat(other.get("/orders").texts("/items", "id")).isEmpty();
        assertThat(guest.get("/orders").texts("/items", "id")).containsExactly(order);
    }

    @Test
    void theLinkInAGuestsReceiptOpensTheOrder() {
        Client guest = guest(shop.visitor());
        String order = guest.pay(guest.order(mug, 1).id()).id();

        Mailbox.Mail receipt = mailbox.await(email, order + " is paid");

        assertThat(receipt.text()).contains("/orders/" + order + "#token=");
        shop.visitor().as("", receipt.token()).get("/orders/" + order).expect(200);
    }

    @Test
    void whatIsLimitedForEachPersonNeedsAnAccount() {
        Instant now = shop.clock().instant();
        mug.scheduleSale(100, now, now.plusSeconds(600), ",'limitPerCustomer':1")
                .expect(201);

        guest(shop.visitor()).order(mug, 1).expectProblem(403, "account-required");
    }

    @Test
    void onlyTheLinkOpensAnAccountAndItBringsTheGuestsOrders() {
        String order = guest(shop.visitor()).order(mug, 1).expect(201).id();
        signUp("a stranger's password");
        logIn("a stranger's password").expect(401);

        confirm(mailbox.await(email, "Verify").token());

        logIn("a stranger's password").expect(401);
        Client ada = shop.logIn(email, TestShop.PASSWORD);
        assertThat(ada.get("/orders").texts("/items", "id")).containsExactly(order);
        ada.cancel(order).expect(200);
    }

    @Test
    void signingUpTellsOnlyTheMailboxThatItHasAnAccount() {
        Answer first = signUp(TestShop.PASSWORD);
        confirm(mailbox.await(email, "Verify").token());

        Answer second = signUp("another password");

        assertThat(withoutIdAndTime(second)).isEqualTo(withoutIdAndTime(first));
        assertThat(mailbox.await(email, "You have an account").text()).doesNotContain("token=");
        logIn("another password").expect(401);
    }

    private Client guest(Client visitor) {
        return visitor.as(
                "",
                visitor.post("/guests", json("{'email':'%s'}", email))
                        .expect(201)
                        .text("/token"));
    }

    private Answer signUp(String password) {
        return shop.visitor()
                .post(
                        "/customers",
                        JsonMapper.shared()
                                .writeValueAsString(Map.of("email", email, "name", "Ada", "password", password)))
                .expect(201);
    }

    private Answer logIn(String password) {
        return shop.visitor()
                .post(
                        "/sessions",
                        JsonMapper.shared().writeValueAsString(Map.of("email", email, "password", password)));
    }

    private void confirm(String token) {
        shop.visitor()
                .post("/email-verifications/confirm", json("{'token':'%s','password':'%s'}", token, TestShop.PASSWORD))
                .expect(204);
    }

    private static String withoutIdAndTime(Answer account) {
        return account.body().replace(account.id(), "").replace(account.text("/createdAt"), "");
    }
}
