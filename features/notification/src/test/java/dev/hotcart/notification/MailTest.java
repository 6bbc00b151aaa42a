package dev.hotcart.notification;

import static dev.hotcart.testkit.Crowd.inTurns;
import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.infra.TestServers;
import dev.hotcart.notification.owed.Mail;
import dev.hotcart.notification.owed.MailTriggers;
import dev.hotcart.outbox.Change;
import dev.hotcart.outbox.EventType;
import dev.hotcart.outbox.Outbox;
import dev.hotcart.outbox.OwedCalls;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.Mailbox;
import dev.hotcart.testkit.TestShop;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

@EnabledIf(TestServers.MAILPIT)
class MailTest {
    @EventType("drop.won")
    record Won(long customerId, long orderId, List<String> changed) {}

    @EventType("drop.lost")
    record Lost(long customerId, String reason, String sku) {}

    @EventType("drop.turn-given")
    record TurnGiven(long dropId, long customerId, Instant turnEndsAt) {}

    @EventType("drop.reminder-due")
    record ReminderDue(long dropId, long customerId, String name, Instant startsAt) {}

    @EventType("return.requested")
    record ReturnRequested(long customerId, long orderId) {}

    @EventType("return.declined")
    record ReturnDeclined(long customerId, long orderId) {}

    private final Mailbox mailbox = Mailbox.shared();
    private final TestShop shop = mailbox.shop("hotcart.demo.instant-accounts=false");
    private final String email = UUID.randomUUID() + "@example.com";

    @Test
    void theLinksInMailsVerifyAndReset() {
        Client ada = mailbox.signUp(shop, email, "Ada");
        Mailbox.Mail verification = mailbox.await(email, "Verify");
        assertThat(verification.text()).contains("https://shop.test/#/verify-email?token=");
        assertThat(ada.get("/me").text("/emailVerified")).isEqualTo("true");

        ada.post("/password-resets", json("{'email':'%s'}", email)).expect(202);
        String token = mailbox.await(email, "Reset").token();

        ada.post("/password-resets/confirm", json("{'token':'%s','password':'a new password'}", token))
                .expect(204);
        assertThat(String.join("", shop.backends().topic("customer").payloads()))
                .doesNotContain(token, email);
    }

    @Test
    void aTurnAndAReminderAreMailedUnlessTheirTimeHasPassed() {
        long ada = Long.parseLong(mailbox.signUp(shop, email, "Ada").id());
        Instant now = shop.clock().instant();

        shop.bean(0, Transactions.class)
                .run(() -> shop.bean(0, Outbox.class)
                        .publish(Stream.of(
                                        new TurnGiven(6, ada, now.minusSeconds(1)),
                                                new TurnGiven(7, ada, now.plusSeconds(330)),
                                        new ReminderDue(8, ada, "Red <shoe>", now.plusSeconds(3600)),
                                                new Lost(ada, "turn-missed", ""))
                                .map(event -> new Change(email, 1, now, event))
                                .toList()));

        assertThat(mailbox.await(email, "Red <shoe> starts soon").html()).contains("Red &lt;shoe&gt;", "/drops/8");
        assertThat(mailbox.await(email, "no longer in the line").text()).contains("Your turn ended");
        assertThat(mailbox.await(email, "your turn").text()).contains("5 minutes", "/drops/7");
    }

    @Test
    void aReceiptAndARefundGiveTheirAmounts() {
        Client ada = mailbox.signUp(shop, email, "Ada");
        String id = ada.pay(ada.order(shop.newItem(123_456, 5), 2).id()).id();
        shop.admin()
                .withNewKey()
                .post("/admin/orders/" + id + "/refunds", json("{'amount':505}"))
                .expect(201);

        Mailbox.Mail receipt = mailbox.await(email, id + " is paid");

        assertThat(receipt.text())
                .contains("2 x Test item: 2,469.12 USD", "Total: 2,469.12 USD")
                .doesNotContain("Discount");
        assertThat(receipt.from()).isEqualTo("shop@example.com");
        assertThat(mailbox.await(email, "A refund").html()).contains("5.05 USD");
    }

    @Test
    void aUsersTextStaysTextInHeadersAndHtml() {
        String name = "<b>Zoë</b> {{shop}}\r\nBcc: eve@example.com";
        Client zoe = mailbox.signUp(shop, email, name);
        String id = zoe.pay(zoe.order(shop.newItem(100, 1), 1).id()).id();
        shop.admin()
                .post(
                        "/admin/orders/" + id + "/ship",
                        "{\"carrier\":\"<script>\",\"trackingUrl\":\"https://x.example/\\\"><img>\"}")
                .expect(200);

        Mailbox.Mail mail = mailbox.await(email, "shipped");

        assertThat(mail.toName()).isEqualTo("<b>Zoë</b> {{shop}} Bcc: eve@example.com");
        assertThat(mail.source().split("\r\n\r\n", 2)[0]).doesNotContain("\nBcc");
        assertThat(mail.html()).contains("&lt;b&gt;Zoë", "{{shop}}").doesNotContain("<b>", "<script>", "<img>");
        assertThat(mail.text()).contains("<b>Zoë</b>");
    }

    @Test
    void anAbsentServerDelaysNoOrderAndLosesNoMail() {
        Client ada = mailbox.signUp(shop, email, "Ada");
        mailbox.await(email, "Verify");
        Item mug = shop.newItem(100, 30);

        shop.during(mailbox.link().down(), () -> {
            inTurns(
                    30,
                    5,
                    i -> ada.on(i).pay(ada.order(mug, 1).expect(201).id()).expect(200));
            shop.awaitHealth("DEGRADED");
            await().until(() -> owed().size() == 30);
        });

        await().until(() -> owed().isEmpty());
        assertThat(mailbox.find(email, "is paid"))
                .extracting(Mailbox.Mail::subject)
                .hasSize(30)
                .doesNotHaveDuplicates();
    }

    @Test
    void aResetDoesNotWaitBehindReceipts() {
        Client ada = mailbox.signUp(shop, email, "Ada");
        Client other = mailbox.signUp(shop, "x" + UUID.randomUUID() + "@example.com", "Bob");
        Mail receipt = new Mail(
                Mail.Kind.ORDER_PAID,
                Long.valueOf(other.id()),
                Long.valueOf(other.order(shop.newItem(100, 1), 1).id()),
                null,
                null,
                null,
                null,
                null);
        shop.bean(0, Transactions.class)
                .run(() -> shop.bean(0, OwedCalls.class)
                        .add(MailTriggers.ORDER_QUEUE, Collections.nCopies(10_000, receipt)));

        ada.post("/password-resets", json("{'email':'%s'}", email)).expect(202);
        mailbox.await(email, "Reset");

        assertThat(shop.backends()
                        .sql()
                        .sql("DELETE FROM outbox_call WHERE queue = ?")
                        .param(MailTriggers.ORDER_QUEUE)
                        .update())
                .isGreaterThan(5_000);
    }

    @Test
    void aLoserIsToldAndAWinnerHearsWhatChanged() {
        Client ada = mailbox.signUp(shop, email, "Ada");
        Item shoe = shop.newItem(100, 1);
        long id = Long.parseLong(ada.id());
        long order = Long.parseLong(ada.order(shoe, 1).id());

        shop.bean(0, Transactions.class)
                .run(() -> Stream.of(new Won(id, order, List.of("coupon")), new Lost(id, "drop-ended", shoe.sku()))
                        .forEach(event -> shop.bean(0, Outbox.class)
                                .publish(new Change(ada.id(), 1, shop.clock().instant(), event))));

        assertThat(mailbox.await(email, "You won").text())
                .contains("coupon could no longer")
                .doesNotContain("fewer units");
        assertThat(mailbox.await(email, "did not win").text()).contains("for Test item", "called off");
    }

    @Test
    void bothSidesHearOfAReturn() {
        Client ada = mailbox.signUp(shop, email, "Ada");
        long id = Long.parseLong(ada.id());
        long order = Long.parseLong(ada.order(shop.newItem(100, 1), 1).id());

        shop.bean(0, Transactions.class)
                .run(() -> Stream.of(new ReturnRequested(id, order), new ReturnDeclined(id, order))
                        .forEach(event -> shop.bean(0, Outbox.class)
                                .publish(new Change(ada.id(), 1, shop.clock().instant(), event))));

        assertThat(mailbox.await("admin@example.com", "asked for: order " + order)
                        .text())
                .contains("/office/returns");
        assertThat(mailbox.await(email, "was declined").text()).contains("/orders/" + order);
        assertThat(mailbox.find(email, "Your return")).hasSize(2);
    }

    @Test
    void demoCustomersGetNoMail() {
        Client demo = shop.newCustomer();
        String address = demo.get("/me").text("/email");
        demo.post("/password-resets", json("{'email':'%s'}", address)).expect(202);
        demo.pay(demo.order(shop.newItem(100, 1), 1).id()).expect(200);

        Client ada = mailbox.signUp(shop, email, "Ada");
        ada.pay(ada.order(shop.newItem(100, 1), 1).id()).expect(200);
        mailbox.await(email, "is paid");
        await().until(() -> owed().isEmpty());

        assertThat(mailbox.find(address, "")).isEmpty();
    }

    @Test
    void anAddressThatSmtpCannotCarryIsParkedWithoutItsText() {
        // Only an earlier release has let such an address in.
        Client ada = mailbox.signUp(shop, email, "Ada");
        shop.backends()
                .sql()
                .sql("UPDATE customer SET email = CONCAT('嘍嘊', email), email_verified = FALSE WHERE email = ?")
                .param(email)
                .update();
        ada.post("/email-verifications").expect(202);

        Answer stuck = await().until(
                        () -> shop.admin().get("/admin/calls?stuck=true"),
                        page -> page.text("/items/0/parked").equals("true"));

        assertThat(stuck.body()).doesNotContain(email);
        shop.admin().delete("/admin/calls/" + stuck.text("/items/0/id")).expect(204);
    }

    private List<String> owed() {
        return shop.admin().get("/admin/calls?limit=100").expect(200).texts("/items", "id");
    }
}
