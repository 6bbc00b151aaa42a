package dev.hotcart.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.catalog.Catalog;
import dev.hotcart.catalog.Offer;
import dev.hotcart.pricing.Basket;
import dev.hotcart.pricing.Pricing;
import dev.hotcart.pricing.Quote;
import dev.hotcart.testkit.TestShop;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DemoPricingTest {

    private final TestShop shop = TestShop.shared();

    @ParameterizedTest
    @CsvSource({"GB, 2000", "Germany, 1916", "US, 0", "Narnia, 0"})
    void theDemosRulesLeaveEveryTotalAsItsPricesSay(String country, long tax) {
        String sku = shop.newItem(12_000).sku();
        Instant now = shop.clock().instant();
        Offer offer = shop.bean(0, Catalog.class).offers(List.of(sku), now).get(sku);

        Quote quote = (Quote) shop.bean(0, Pricing.class)
                .quote(
                        new Basket(
                                List.of(new Basket.Line(offer, 1)),
                                new Basket.Destination(country, null),
                                null,
                                null,
                                false),
                        now);

        assertThat(quote).extracting(Quote::total, Quote::tax).containsExactly(12_000L, tax);
        assertThat(quote.shippingMethods())
                .extracting(Quote.ShippingOption::name)
                .containsExactly("Standard", "Express");
    }
}
