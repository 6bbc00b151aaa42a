package dev.hotcart.catalog;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

class SalePriceTest {

    private final TestShop shop = TestShop.shared();
    private final Client admin = shop.admin();
    private final Item item = shop.newItem(18_000);

    @Test
    void aSaleAboveTheRegularPriceChargesTheRegularPrice() {
        startSale(50_000);

        assertPrices(18_000, 18_000);
    }

    @Test
    void aRegularPriceCutBelowTheSalesWins() {
        startSale(9000);
        assertPrices(9000, 18_000);

        item.reprice(4000).expect(200);

        assertPrices(4000, 4000);
    }

    @Test
    void sendingTheSalesPriceBackLeavesTheRegularPrice() {
        startSale(9000);

        put("'price':9000").expect(200);
        assertPrices(9000, 18_000);

        put("'price':17000").expect(200);
        assertPrices(9000, 17_000);
    }

    @Test
    void aRegularPriceThatIsSentWins() {
        startSale(9000);

        put("'price':12000,'regularPrice':9000").expect(200);
        assertPrices(9000, 9000);

        put("'regularPrice':20000").expect(200);
        assertPrices(9000, 20_000);
        put("'price':1,'regularPrice':-1").expectInvalid("variants[0].regularPrice");
        put("'options':{}").expectInvalid("variants[0].price");
    }

    @Test
    void aProductThatIsSentBackWholeGetsOnlyANewVersion() {
        put("'price':18000,'options':{'colour':'teal'}").expect(200);
        Instant later = shop.clock().instant().plus(Duration.ofDays(1));
        item.scheduleSale(1, later, later.plusSeconds(60), ",'holdBack':true").expect(201);
        assertSurvivesARoundTrip();

        startSale(9000);

        assertSurvivesARoundTrip();
    }

    private void assertSurvivesARoundTrip() {
        Answer read = admin.get(item.path()).expect(200);

        Answer written = admin.put("/admin" + item.path(), read.body()).expect(200);

        assertThat(((ObjectNode) written.at("")).without("version"))
                .isEqualTo(((ObjectNode) read.at("")).without("version"));
    }

    private void startSale(long price) {
        Instant now = shop.clock().instant();
        item.scheduleSale(price, now, now.plus(Duration.ofHours(1)), "").expect(201);
    }

    private Answer put(String fields) {
        return admin.put(
                "/admin" + item.path(), json("{'name':'Coat','variants':[{'sku':'%s',%s}]}", item.sku(), fields));
    }

    /** In the details, the list and the offer that checkout reads. */
    private void assertPrices(long price, long regularPrice) {
        Answer details = admin.get(item.path()).expect(200);
        assertThat(details.number("/variants/0/price")).isEqualTo(price);
        assertThat(details.number("/variants/0/regularPrice")).isEqualTo(regularPrice);
        assertThat(admin.get("/products?limit=1&cursor=" + (Long.parseLong(item.productId()) + 1))
                        .at("/items/0"))
                .isEqualTo(details.at(""));
        assertThat(shop.bean(1, Catalog.class)
                        .offers(List.of(item.sku()), shop.clock().instant())
                        .values())
                .extracting(Offer::price)
                .containsExactly(price);
    }
}
