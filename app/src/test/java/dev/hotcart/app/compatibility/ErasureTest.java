package dev.hotcart.app.compatibility;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.outbox.Outbox;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.OwnShop;
import dev.hotcart.testkit.TestShop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** It is in this package for the dumps, which hold every table of MySQL and every key of Redis. */
@OwnShop
class ErasureTest {
    private static final String EMAIL = "zenobia.quill@example.com";
    private static final String[] PERSONAL = {EMAIL, "Zenobia", "Quince Lane", "555 0199", "ZQ123"};
    private static final String SHIP_TO =
            "'shipTo':{'name':'Zenobia Q.','street':'7 Quince Lane','city':'Leeds','country':'GB','phone':'555 0199'}";

    /** What docs/people.md says stays, by the customer's id alone. The caches and rate limits expire within minutes. */
    private static final List<String> STAYING =
            List.of("customer", "customer_session", "orders", "drop_entry", "wishlist", "outbox_call");

    private final TestShop shop = TestShop.shared();

    @TempDir
    Path folder;

    @Test
    void nothingPersonalIsLeftAndTheAmountsStay() throws IOException {
        Client zenobia = shop.signUp(EMAIL, "Zenobia Quill");
        Item mug = shop.newItem(1000, 10);
        zenobia.get(mug.path()).expect(200);
        zenobia.put("/me/wishlist/" + mug.productId(), "");
        String shared = zenobia.post("/me/wishlist/share").text("/code");
        zenobia.post("/me/check-ins").expect(200);
        zenobia.post("/password-resets", json("{'email':'%s'}", EMAIL)).expect(202);
        zenobia.put("/cart/lines", json("{'sku':'%s','quantity':2}", mug.sku())).expect(200);
        String order = zenobia.withNewKey()
                .post("/cart/checkout", json("{%s}", SHIP_TO))
                .expect(201)
                .id();
        enterADraw(zenobia, 600);
        String started = enterADraw(zenobia, 10);
        shop.clock().advance(Duration.ofSeconds(10));
        zenobia.delete("/me").expectProblem(409, "open-orders");
        zenobia.pay(order).expect(200);
        assertThat(zenobia.delete("/me").expectProblem(409, "open-orders").text("/orderIds/0"))
                .isEqualTo(order);
        shop.admin()
                .post("/admin/orders/" + order + "/ship", json("{'trackingNumber':'ZQ123'}"))
                .expect(200);
        assertThat(everything()).contains(PERSONAL);

        zenobia.delete("/me").expect(204);

        shop.admin()
                .post("/admin/orders/" + order + "/ship", json("{'trackingNumber':'ZQ123'}"))
                .expect(200);
        await().until(() -> shop.bean(0, Outbox.class).backlog() == 0);
        assertThat(everything()).doesNotContain(PERSONAL);
        assertThat(shop.admin().get("/admin/orders/" + order).number("/total")).isEqualTo(2000);
        assertThat(shop.visitor().get("/drops/" + started + "/draw").texts("/items", "state"))
                .containsExactly("LOST");
        assertThat(shop.admin().get("/admin/audit").at("/violations")).isEmpty();
        zenobia.get("/me").expect(401);
        shop.newCustomer().get("/wishlists/" + shared).expectProblem(404, "not-found");
        await().untilAsserted(() -> assertThat(holdersOf(zenobia.id())).isSubsetOf(STAYING));
        assertThat(shop.signUp(EMAIL, "Zenobia").get("/orders").at("/items")).isEmpty();
    }

    private String enterADraw(Client customer, int startsInSeconds) {
        String sku = shop.newItem(1000).sku();
        Instant start = shop.clock().instant().plusSeconds(startsInSeconds);
        String id = shop.admin()
                .post(
                        "/admin/drops",
                        json(
                                "{'name':'Shoe','skus':['%s'],'startsAt':'%s','endsAt':'%s','limitPerCustomer':1,'mode':'draw'}",
                                sku, start, start.plusSeconds(600)))
                .id();
        customer.put("/drops/" + id + "/entry", json("{'sku':'%s','quantity':1,%s}", sku, SHIP_TO))
                .expect(200);
        return id;
    }

    /** Each table, and each key that lasts, that has this id anywhere in it. */
    private List<String> holdersOf(String id) throws IOException {
        everything();
        Stream<String> tables = Files.readAllLines(folder.resolve("mysql")).stream()
                .filter(line -> line.contains(id))
                .map(line -> line.split("`", 3)[1]);
        RedisDump.save(shop.backends().redis(), folder.resolve("redis"), Duration.ofMinutes(20));
        return Stream.concat(
                        tables,
                        Files.readAllLines(folder.resolve("redis")).stream().filter(line -> line.contains(id)))
                .distinct()
                .toList();
    }

    private String everything() throws IOException {
        MysqlDump.save(shop.backends().sql(), folder.resolve("mysql"));
        RedisDump.save(shop.backends().redis(), folder.resolve("redis"), Duration.ZERO);
        return Files.readString(folder.resolve("mysql")) + Files.readString(folder.resolve("redis"));
    }
}
