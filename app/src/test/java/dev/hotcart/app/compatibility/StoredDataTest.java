package dev.hotcart.app.compatibility;

import static dev.hotcart.testkit.Json.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.Mailbox;
import dev.hotcart.testkit.OwnShop;
import dev.hotcart.testkit.TestShop;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/**
 * Today's code on what a release stored during {@link Trading}. The tests of a format share one shop, so those that need
 * it untouched come first, and the one that moves the clock comes last.
 */
@ParameterizedClass
@MethodSource("dev.hotcart.app.compatibility.Format#all")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@OwnShop
class StoredDataTest {

    private static UpgradedShop shop;

    @Parameter
    Format format;

    private final Client admin = shop.person("admin");
    private final Client ada = shop.person("ada");
    private final Client bob = shop.person("bob");

    @BeforeParameterizedClassInvocation
    static void upgrade(Format format) {
        shop = UpgradedShop.from(format);
    }

    @AfterParameterizedClassInvocation
    static void stop() {
        TestShop.stop();
    }

    @AfterEach
    void theBooksBalance() {
        assertThat(admin.get("/admin/audit").expect(200).at("/violations")).isEmpty();
    }

    @Test
    @Order(1)
    void everyAnswerStillHoldsAllThatTheReleaseSaid() {
        assertThat(shop.notes().readings())
                .hasSizeGreaterThan(20)
                .allSatisfy(reading -> assertHolds(
                        shop.person(reading.by())
                                .get(reading.path())
                                .expect(200)
                                .at(""),
                        reading.answer(),
                        reading.path() + " "));
    }

    @Test
    @Order(2)
    void eventsLeftInKafkaAndInTheOutboxAreAppliedAndNoneTwice() {
        // The outbox's events join the topic last, so all the others have been delivered before them.
        await().untilAsserted(() ->
                assertThat(unitsSold(URLEncoder.encode(thirdMug(), UTF_8))).isEqualTo(5));

        assertThat(List.of(unitsSold("TEE-RED-S"), unitsSold("MUG"))).containsExactly(4L, 3L);
        await().untilAsserted(() -> assertThat(ada.get("/me/events").body())
                .containsOnlyOnce(shop.id("paid"))
                .containsOnlyOnce(shop.id("unconsumed"))
                .containsOnlyOnce(shop.id("unsent")));
        assertThat(admin.get("/admin/dead-letters").expect(200).at("/items")).isEmpty();
    }

    @Test
    void passwordsWorkAndAnEndedSessionStaysEnded() {
        ada.post("/sessions", json("{'email':'ada@example.com','password':'%s'}", Trading.PASSWORD))
                .expect(201);
        shop.person("loggedOut").get("/me").expectProblem(401, "unauthenticated");
    }

    @Test
    void theReleasesLoginTokensStillSayWhoIsWho() {
        assertThat(admin.on(1).get("/me").expect(200).text("/role")).isEqualTo("ADMIN");
        assertThat(ada.on(1).get("/me").expect(200).text("/email")).isEqualTo("ada@example.com");
        ada.get("/admin/orders").expectProblem(403, "forbidden");
    }

    @Test
    void theReleasesProductsAreFoundByTodaysSearch() {
        await().untilAsserted(() ->
                assertThat(ada.get("/products?q=tee-red-s").body()).contains("TEE-RED-S"));
    }

    @Test
    void aRetryGetsTheOrderThatTheReleaseMade() {
        Answer retry = ada.withKey("paid").order(Trading.PAID_ORDER).expect(201);

        assertThat(retry.id()).isEqualTo(shop.id("paid"));
        assertThat(retry.header("Idempotent-Replayed")).isEqualTo("true");
    }

    @Test
    void anUnpaidOrderCanBePaidAndShipped() {
        new Provider(ada).paid("pay_today", shop.id("unpaid"), 2600);

        assertThat(admin.post("/admin/orders/" + shop.id("unpaid") + "/ship")
                        .expect(200)
                        .text("/shipmentNumber"))
                .isGreaterThan(bob.get("/orders/" + shop.id("shipped")).text("/shipmentNumber"));
    }

    @Test
    void aPaidOrderCanBeRefunded() {
        admin.post("/admin/orders/" + shop.id("unconsumed") + "/refund", json("{'restock':true}"))
                .expect(200);

        assertThat(item("TEE-RED-S").stock()).isEqualTo(new Item.Stock(20, 0, 0));
        assertThat(admin.get("/admin/refunds?status=DUE").texts("/items", "paymentId"))
                .contains("pay_unconsumed");
    }

    @Test
    void aPaidOrderShowsABreakdownThatAddsUpAndCanBePartlyRefunded() {
        Answer order = ada.get("/orders/" + shop.id("paid")).expect(200);
        assertThat(Stream.of("/subtotal", "/discount", "/shipping", "/tax", "/total")
                        .map(order::number))
                .containsExactly(17_600L, 0L, 0L, 0L, 17_600L);
        assertThat(order.texts("/lines", "total")).containsExactly("3600", "5000", "9000");

        Answer refund = admin.withNewKey()
                .post(
                        "/admin/orders/" + order.id() + "/refunds",
                        json("{'lines':[{'sku':'MUG','quantity':2}],'restock':true}"));

        assertThat(refund.expect(201).number("/amount")).isEqualTo(2400);
        assertThat(ada.get("/orders/" + order.id()).number("/refunded")).isEqualTo(2400);
    }

    @Test
    void aRefundThatWasDueCanBeSettled() {
        new Provider(ada).refunded("pay_cancelled");

        assertThat(admin.get("/admin/refunds?status=SETTLED").texts("/items", "paymentId"))
                .contains("pay_cancelled");
    }

    @Test
    void aCartCanBeCheckedOut() {
        Answer order = ada.withNewKey().post("/cart/checkout").expect(201);

        assertThat(order.texts("/lines", "sku")).containsExactlyInAnyOrder(thirdMug(), "TEE-TEAL-XL");
        assertThat(order.number("/total")).isEqualTo(1400 + 2 * 2500);
    }

    @Test
    void aSaleGoesOnAndRemembersWhatEachCustomerBought() {
        ada.order(item("LAMP"), 2).expectProblem(409, "limit-reached");

        assertThat(ada.order(item("LAMP"), 1).expect(201).number("/total")).isEqualTo(9000);
    }

    @Test
    void skusThatLookAlikeCanStillBeEditedRestockedAndBoughtApart() {
        for (String product : List.of("mug", "otherMug")) {
            Answer stored = admin.get("/products/" + shop.id(product));
            List<String> variants = stored.at("/variants")
                    .valueStream()
                    .map(variant -> json("{'sku':%s,'price':%s}", variant.get("sku"), variant.get("price")))
                    .toList();
            admin.put("/admin/products/" + stored.id(), json("{'name':'Renamed','variants':%s}", variants))
                    .expect(200);
        }

        Map.of("MUG", 1200, secondMug(), 1300, thirdMug(), 1400).forEach((sku, price) -> {
            item(sku).restock(1).expect(201);
            Answer order = bob.order(item(sku), 1).expect(201);
            assertThat(order.text("/lines/0/sku")).isEqualTo(sku);
            assertThat(order.number("/total")).isEqualTo(price.longValue());
        });
    }

    @Test
    void aCouponRemembersWhoHasUsedIt() {
        assumeFormat2();
        String order = json("{'lines':[{'sku':'VASE','quantity':1}],'coupon':'ONCE'}");

        shop.person("cy").order(order).expectProblem(409, "coupon-used-up");
        assertThat(bob.order(order).expect(201).number("/total")).isEqualTo(900);
    }

    @Test
    void partialRefundsKeepTheirKeysAndTheVersionsOfTheirEventsAndTheRestCanBeRefunded() {
        assumeFormat2();
        String order = "/admin/orders/" + shop.id("partlyRefunded");

        assertThat(admin.withKey("part")
                        .post(order + "/refunds", Trading.ONE_VASE_BACK)
                        .expect(201)
                        .id())
                .isEqualTo(shop.id("duePart"));
        admin.post("/admin/refunds/" + shop.id("duePart") + "/settle").expect(200);
        assertThat(admin.post(order + "/refund", json("{'restock':true}"))
                        .expect(200)
                        .number("/refunded"))
                .isEqualTo(3780);

        await().untilAsserted(() -> assertThat(shop.running().backends().topic("refund").events().stream()
                        .filter(event -> event.path("key").asString().equals("pay_partlyRefunded"))
                        .map(event -> event.path("version").asInt())
                        .distinct())
                .containsExactly(1, 2, 3, 4, 5));
    }

    @Test
    void aDrawGoesOnToWhoeverWaits() {
        assumeFormat2();
        String entry = "/drops/" + shop.id("draw") + "/entry";

        shop.person("cy").cancel(shop.person("cy").get(entry).text("/orderId")).expect(200);

        await().until(() -> shop.person("di").get(entry).text("/state").equals("WON"));
    }

    @Test
    void anOwedMailIsSent() {
        assumeFormat2();

        await().until(() -> Mailbox.shared().find("cy@example.com", "").stream()
                .anyMatch(mail -> mail.text().contains(shop.id("partlyRefunded"))));
    }

    @Test
    void aDraftStaysHiddenUntilItIsPublished() {
        assumeFormat2();
        bob.get("/products/" + shop.id("draft")).expect(404);
        bob.order(item("SECRET"), 1).expectProblem(422, "unknown-sku");

        admin.put(
                        "/admin/products/" + shop.id("draft"),
                        json("{'name':'Secret','draft':false,'variants':[{'sku':'SECRET','price':1}]}"))
                .expect(200);

        await().until(() -> bob.get("/products/" + shop.id("draft")).status() == 200);
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void anUnpaidOrderClosesAfterItsDeadline() {
        assertThat(bob.statusOf(shop.id("abandoned"))).isEqualTo("PENDING_PAYMENT");

        shop.running().clock().advance(Duration.ofMinutes(15));

        await().until(() -> bob.statusOf(shop.id("abandoned")).equals("CLOSED"));
        assertThat(item("APRON").stock()).isEqualTo(new Item.Stock(19, 0, 1));
    }

    /** Only format 1 took SKUs that look alike. */
    private String secondMug() {
        return isFormat1() ? "MUG " : Trading.SECOND_MUG;
    }

    private String thirdMug() {
        return isFormat1() ? "MUG\u200B" : Trading.THIRD_MUG;
    }

    private void assumeFormat2() {
        assumeFalse(isFormat1(), "Format 1 did not have this");
    }

    private boolean isFormat1() {
        return format.name().equals("format-1");
    }

    private Item item(String sku) {
        return new Item(sku, "", admin);
    }

    private long unitsSold(String sku) {
        return admin.get("/leaderboards/best-sellers/rank?period=all&sku=" + sku)
                .expect(200)
                .number("/units");
    }

    /** Objects may have gained fields. */
    private static void assertHolds(JsonNode today, JsonNode released, String where) {
        if (released.isObject()) {
            released.forEachEntry((name, value) -> assertHolds(today.path(name), value, where + "/" + name));
        } else if (released.isArray()) {
            assertThat(today).as("%s", where).hasSameSizeAs(released);
            for (int i = 0; i < released.size(); i++) {
                assertHolds(today.get(i), released.get(i), where + "/" + i);
            }
        } else if (where.endsWith("/verifiedEmailOnly")) {
            // An upgrade step: every drop now needs a proven mailbox, and says so.
            assertThat(today.asBoolean()).as("%s", where).isTrue();
        } else {
            assertThat(today.toString()).as("%s", where).isEqualTo(released.toString());
        }
    }
}
