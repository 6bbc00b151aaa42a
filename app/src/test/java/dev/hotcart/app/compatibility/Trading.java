package dev.hotcart.app.compatibility;

import static dev.hotcart.testkit.Json.json;
import static java.time.temporal.ChronoUnit.DAYS;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What people do in a release while it is recorded. Only add to it: {@link StoredDataTest} runs on every format. */
final class Trading {

    static final List<String> SETTINGS = List.of(
            "hotcart.admin.email=admin@example.com",
            "hotcart.admin.password=hotcart-demo",
            "hotcart.webhook.secret=" + Provider.SECRET,
            "hotcart.mail.from=shop@example.com");
    static final String ONE_VASE_BACK = json("{'lines':[{'sku':'VASE','quantity':1}],'restock':true}");
    static final String PASSWORD = "correct horse battery";
    static final String SECOND_MUG = "MUG-2";
    static final String THIRD_MUG = "MUG-3";

    /** 3 × 1200, 2 × 2500 and, in a sale that allows each customer 2, 1 × 9000. */
    static final String PAID_ORDER = json("""
            {'lines':[{'sku':'MUG','quantity':3},{'sku':'TEE-TEAL-XL','quantity':2},{'sku':'LAMP','quantity':1}],
             'shipTo':{'name':'Zoë 李','street':'1 Example Street','city':'Springfield','country':'US'}}""");

    private final Map<String, String> ids = new TreeMap<>();
    private final Map<String, String> tokens = new TreeMap<>();
    private final List<Notes.Reading> readings = new ArrayList<>();
    private final Client visitor;
    private final Provider provider;
    private final Client admin;
    private final Client ada;
    private final Client bob;

    Trading(Client visitor) {
        this.visitor = visitor;
        provider = new Provider(visitor);
        admin = logIn("admin", "admin@example.com", "hotcart-demo");
        ada = signUp("ada");
        bob = signUp("bob");
    }

    void whileAllIsWell() {
        stockTheShop();
        pay("paid", ada.withKey("paid").order(PAID_ORDER));
        admin.post("/admin/orders/" + pay("shipped", bob.order(item("APRON"), 1)) + "/ship")
                .expect(200);
        admin.post(
                        "/admin/orders/" + pay("refunded", bob.order(item("APRON"), 2)) + "/refund",
                        json("{'restock':true}"))
                .expect(200);
        Answer paidTooLate = bob.order(item("APRON"), 3);
        bob.cancel(name("cancelled", paidTooLate)).expect(200);
        pay("cancelled", paidTooLate);
        name(
                "unpaid",
                ada.order(json(
                        "{'lines':[{'sku':'%s','quantity':2}],'pickupStoreId':'%s'}", SECOND_MUG, ids.get("store"))));
        name("abandoned", bob.order(item("APRON"), 4));

        ada.put("/cart/lines", json("{'sku':'%s','quantity':1}", THIRD_MUG)).expect(200);
        ada.put("/cart/lines", json("{'sku':'TEE-TEAL-XL','quantity':2}")).expect(200);
        ada.put("/me/wishlist/" + ids.get("lamp"), "").expect(200);
        ids.put("shareCode", ada.post("/me/wishlist/share").expect(200).text("/code"));
        ada.post("/me/check-ins").expect(200);
        ada.get("/products/" + ids.get("tee")).expect(200);
        logIn("loggedOut", "bob@example.com", PASSWORD)
                .delete("/sessions/current")
                .expect(204);
        await().until(() -> visitor.get("/leaderboards/best-sellers/rank?period=all&sku=LAMP")
                        .status()
                == 200);
        awaitEmptyOutbox();
    }

    /** From format 2 on. A vase costs 1000. */
    void withCouponsPartialRefundsAndADraw() {
        Client cy = signUp("cy");
        product("vase", json("{'sku':'VASE','price':1000},{'sku':'SHARD','price':0}"));
        name(
                "draft",
                admin.post(
                        "/admin/products",
                        json("{'name':'Secret','draft':true,'variants':[{'sku':'SECRET','price':1}]}")));
        name("archived", admin.post("/admin/products", json("{'name':'Old','variants':[{'sku':'OLD','price':1}]}")));
        admin.delete("/admin/products/" + ids.get("archived")).expect(204);
        name("coupon", admin.post("/admin/coupons", json("{'code':'ONCE','percentOff':10,'maxUsesPerCustomer':1}")));
        name(
                "rate",
                admin.post("/admin/tax-rates", json("{'name':'GST','country':'CA','percent':5,'included':false}")));

        String partly = pay("partlyRefunded", cy.order(json("""
                {'lines':[{'sku':'VASE','quantity':4}],'coupon':'ONCE',
                'shipTo':{'name':'Cy','street':'2 Bay Street','city':'Toronto','country':'CA'}}""")));
        String refunds = "/admin/orders/" + partly + "/refunds";
        String settled = name("settledPart", admin.withNewKey().post(refunds, json("{'amount':100}")));
        admin.post("/admin/refunds/" + settled + "/settle").expect(200);
        name("duePart", admin.withKey("part").post(refunds, ONE_VASE_BACK));
        admin.post("/admin/orders/" + name("free", cy.order(item("SHARD"), 2)) + "/refund", json("{'restock':true}"))
                .expect(200);

        name("shoe", admin.post("/admin/products", json("{'name':'Shoe','variants':[{'sku':'SHOE','price':5000}]}")));
        item("SHOE").restock(1).expect(201);
        Instant start = Instant.now().plusSeconds(2);
        String entry = "/drops/"
                + name(
                        "draw",
                        admin.post(
                                "/admin/drops",
                                json(
                                        "{'name':'Shoe','skus':['SHOE'],'startsAt':'%s','endsAt':'%s','limitPerCustomer':1,'mode':'draw'}",
                                        start, start.plus(1, DAYS))))
                + "/entry";
        cy.put(entry, json("{'sku':'SHOE','quantity':1}")).expect(200);
        await().until(() -> cy.get(entry).text("/state").equals("WON"));
        signUp("di").put(entry, json("{'sku':'SHOE','quantity':1}")).expect(200);
        await().until(() -> admin.get("/admin/calls?limit=100").body().contains("DRAW_WON"));

        read("cy", cy, "/orders", entry, "/drops/" + ids.get("draw"));
        read(
                "admin",
                admin,
                "/admin/coupons",
                "/admin/stock?sku=VASE",
                "/admin/stock?sku=SHARD",
                "/admin/refunds/" + ids.get("duePart"));
        read("admin", admin, "/admin/products/" + ids.get("draft"), "/admin/products/" + ids.get("archived"));
        awaitEmptyOutbox();
    }

    void whileConsumersAreStuck() {
        pay("unconsumed", ada.order(item("TEE-RED-S"), 4));
        awaitEmptyOutbox();
    }

    void whileKafkaIsDown() {
        pay("unsent", ada.order(item(THIRD_MUG), 5));
    }

    /** Reads last, which also leaves the release's own entries in the caches. */
    void readEverything() {
        read("ada", ada, "/me", "/orders", "/cart", "/me/wishlist", "/me/recently-viewed", "/categories");
        read("ada", ada, "/products", "/products?q=lamp", "/stores?lat=51.5&lon=0&radiusKm=25");
        read("ada", ada, "/me/check-ins?month=" + ada.get("/me/check-ins").text("/month"));
        read("bob", bob, "/orders", "/wishlists/" + ids.get("shareCode"));
        read("admin", admin, "/admin/orders", "/admin/refunds", "/admin/payments", "/admin/sales");
        for (String sku : List.of("MUG", SECOND_MUG, THIRD_MUG, "TEE-TEAL-XL", "LAMP", "APRON")) {
            read("admin", admin, "/admin/stock?sku=" + sku);
        }
        for (String product : List.of("mug", "otherMug", "tee", "lamp")) {
            read("admin", admin, "/products/" + ids.get(product));
        }
    }

    Notes notes() {
        return new Notes(Instant.now(), ids, tokens, readings);
    }

    private void stockTheShop() {
        name("category", admin.post("/admin/categories", json("{'name':'Home'}")));
        name("store", admin.post("/admin/stores", json("{'name':'Greenwich','lat':51.4826,'lon':-0.0077}")));
        product("mug", json("{'sku':'MUG','price':1200},{'sku':'%s','price':1400}", THIRD_MUG));
        product("otherMug", json("{'sku':'%s','price':1300}", SECOND_MUG));
        product(
                "tee",
                json(
                        "{'sku':'TEE-TEAL-XL','price':2500,'options':{'colour':'teal','size':'XL'}},{'sku':'TEE-RED-S','price':2400}"));
        product("lamp", json("{'sku':'LAMP','price':18000}"));
        product("apron", json("{'sku':'APRON','price':3400}"));
        Instant now = Instant.now();
        name("sale", item("LAMP").scheduleSale(9000, now.minusSeconds(1), now.plus(1, DAYS), ",'limitPerCustomer':2"));
    }

    private void product(String name, String variants) {
        Answer product = admin.post(
                "/admin/products",
                json("{'name':'The %s','categoryId':'%s','variants':[%s]}", name, ids.get("category"), variants));
        name(name, product);
        product.texts("/variants", "sku").forEach(sku -> item(sku).restock(20).expect(201));
    }

    private Item item(String sku) {
        return new Item(sku, "", admin);
    }

    private String name(String name, Answer created) {
        ids.put(name, created.expect(201).id());
        return created.id();
    }

    private String pay(String name, Answer order) {
        provider.paid("pay_" + name, name(name, order), order.number("/total"));
        return order.id();
    }

    private Client signUp(String name) {
        visitor.post("/customers", json("{'email':'%s@example.com','name':'%s','password':'%s'}", name, name, PASSWORD))
                .expect(201);
        return logIn(name, name + "@example.com", PASSWORD);
    }

    private Client logIn(String name, String email, String password) {
        Answer login = visitor.post("/sessions", json("{'email':'%s','password':'%s'}", email, password))
                .expect(201);
        ids.put(name, login.text("/customerId"));
        tokens.put(name, login.text("/token"));
        return visitor.as(ids.get(name), tokens.get(name));
    }

    private void read(String name, Client person, String... paths) {
        for (String path : paths) {
            readings.add(
                    new Notes.Reading(name, path, person.get(path).expect(200).at("")));
        }
    }

    private void awaitEmptyOutbox() {
        await().until(() -> admin.get("/admin/audit").number("/outboxBacklog") == 0);
    }
}
