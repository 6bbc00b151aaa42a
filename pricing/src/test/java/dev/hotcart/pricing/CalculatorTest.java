package dev.hotcart.pricing;

import static dev.hotcart.pricing.Baskets.NOW;
import static dev.hotcart.pricing.Baskets.amountOff;
import static dev.hotcart.pricing.Baskets.calculator;
import static dev.hotcart.pricing.Baskets.line;
import static dev.hotcart.pricing.Baskets.percentOff;
import static dev.hotcart.pricing.Baskets.rate;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.common.Money;
import dev.hotcart.pricing.coupon.Coupon;
import dev.hotcart.pricing.shipping.ShippingMethod;
import dev.hotcart.pricing.tax.TaxRate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CalculatorTest {

    private static final ShippingMethod WORLD = new ShippingMethod(1, "World", 900, null, List.of(), null, 1);
    private static final ShippingMethod HOME = new ShippingMethod(
            2,
            "Home",
            400,
            List.of("DE"),
            List.of(new ShippingMethodDraft.Band(1000L, 600L), new ShippingMethodDraft.Band(5000L, 1200L)),
            5000L,
            1);

    private final List<ShippingMethod> methods = new ArrayList<>();
    private final List<TaxRate> rates = new ArrayList<>();
    private @Nullable Coupon coupon;
    private Basket.@Nullable Destination shipTo;
    private @Nullable Long methodId;

    @Test
    void aTieForTheLastUnitOfADiscountGoesToTheEarlierLine() {
        coupon = amountOff(100);

        assertThat(quote(line(500, 1), line(500, 1), line(500, 1)).lines())
                .extracting(Quote.Line::discount)
                .containsExactly(34L, 33L, 33L);
    }

    @Test
    void aCouponIsRefusedForTheConditionThatItFails() {
        Basket.Line mug = line("MUG", 1000, 1, null, 0);
        assertThat(calculator(methods, rates, null).quote(new Basket(List.of(mug), null, "save", null, false)))
                .isEqualTo(new Refusal.UnknownCoupon());
        assertThat(calculator(methods, rates, null).quote(new Basket(List.of(mug), null, " ", null, false)))
                .isInstanceOf(Quote.class);

        assertThat(Stream.of(
                                conditional("MUG", 0, 1, 9),
                                conditional("MUG", 0, -9, 0),
                                conditional("HAT", 0, 0, 1),
                                conditional("MUG", 1001, 0, 1))
                        .map(unfit -> calculator(methods, rates, unfit)
                                .quote(new Basket(List.of(mug), null, "save", null, false))))
                .containsExactlyElementsOf(Stream.of(Refusal.Condition.values())
                        .map(unmet -> new Refusal.CouponNotApplicable(
                                unmet, unmet == Refusal.Condition.BELOW_MINIMUM ? 1001 : 0))
                        .toList());
        coupon = conditional("MUG", 1500, 0, 1);
        assertThat(quote(line(500, 1), mug).lines())
                .extracting(Quote.Line::discount)
                .containsExactly(0L, 100L);
    }

    @ParameterizedTest
    @CsvSource({
        "1000, 1000, Home, 400",
        "1000, 1001, Home, 600",
        "1000, 5001, World, 900",
        "5099, 1, Home, 400",
        "5100, 9000, Home, 0"
    })
    void theCheapestMethodIsChosenByWeightAndDiscountedSubtotal(long price, int grams, String method, long shipping) {
        methods.addAll(List.of(WORLD, HOME));
        coupon = amountOff(100);
        shipTo = to("Germany");

        assertThat(quote(line("MUG", price, 1, null, grams)))
                .extracting(Quote::shippingMethodName, Quote::shipping)
                .containsExactly(method, shipping);
    }

    @Test
    void anAddressNeedsAMethodThatServesItUnlessTheShopHasNone() {
        shipTo = to("FR");
        assertThat(quote(line(100, 1)).total()).isEqualTo(100);

        methods.add(HOME);
        assertThat(price(line(100, 1))).isEqualTo(new Refusal.NotShippable());

        methods.add(WORLD);
        assertThat(quote(line(100, 1)).shippingMethods()).containsExactly(new Quote.ShippingOption(1, "World", 900));
        methodId = HOME.id();
        assertThat(price(line(100, 1))).isEqualTo(new Refusal.NotShippable());
        shipTo = null;
        assertThat(price(line(100, 1))).isEqualTo(new Refusal.NotShippable());
    }

    @ParameterizedTest
    @CsvSource({"ca-on, Books, 10", "QC, books, 20", "QC, , 50", "BC, books, 20", "BC, toys, 40", "ON, toys, 30"})
    void theMostSpecificRateWins(String region, @Nullable String category, long tax) {
        rates.addAll(List.of(
                rate("CA", "ON", "books", "1", false),
                rate("CA", null, "books", "2", false),
                rate("CA", "ON", null, "3", false),
                rate("CA", null, null, "4", false),
                rate("CA", "QC", null, "5", false)));
        shipTo = new Basket.Destination("CA", region);

        assertThat(quote(line("A", 1000, 1, category, 0)).total()).isEqualTo(1000 + tax);
    }

    @ParameterizedTest
    @CsvSource({
        "gb, GB",
        "' united  kingdom ', GB",
        "U.K., GB",
        "USA, US",
        "Cote d'Ivoire, CI",
        "Saint Lucia, LC",
        "Trinidad and Tobago, TT"
    })
    void aCountryIsFoundByItsCodeOrName(String text, String code) {
        rates.add(rate(code, null, null, "10", false));
        shipTo = to(text);

        assertThat(quote(line(1000, 1)).total()).isEqualTo(1100);
    }

    @Test
    void textThatIsNoCountryIsRefusedOnlyWhenTheTotalDependsOnIt() {
        shipTo = to("N/A");
        methods.addAll(List.of(WORLD, HOME));
        rates.addAll(List.of(rate("DE", null, null, "19", true), rate("CA", null, "wine", "5", false)));
        assertThat(quote(line("HEAVY", 100, 1, null, 6000)).total()).isEqualTo(1000);

        assertThat(price(line("LIGHT", 100, 1, null, 0))).isEqualTo(new Refusal.UnknownCountry());
        assertThat(price(line("WINE", 100, 1, "wine", 6000))).isEqualTo(new Refusal.UnknownCountry());
        methodId = WORLD.id();
        assertThat(quote(line(100, 1)).total()).isEqualTo(1000);
        rates.add(rate("CA", null, null, "5", false));
        assertThat(price(line(100, 1))).isEqualTo(new Refusal.UnknownCountry());
    }

    @Test
    void theLargestBasketNeitherOverflowsNorPassesTheLargestAmount() {
        long price = Money.MAX_AMOUNT / 2_000_000_000;
        methods.add(new ShippingMethod(
                1, "Freight", 1, null, List.of(new ShippingMethodDraft.Band(Money.MAX_AMOUNT, 7L)), null, 1));
        shipTo = to("DE");
        coupon = percentOff("33.3333");
        assertThat(quote(largest(price)))
                .extracting(Quote::subtotal, Quote::discount, Quote::shipping)
                .containsExactly(9_007_198_000_000_000L, 3_002_396_330_934_000L, 7L);

        assertThat(price(largest(Money.MAX_AMOUNT))).isEqualTo(new Refusal.TotalTooLarge());
        rates.add(rate("DE", null, null, "100", false));
        assertThat(price(largest(price))).isEqualTo(new Refusal.TotalTooLarge());
    }

    private static Basket.Line[] largest(long price) {
        return IntStream.range(0, 2000)
                .mapToObj(i -> line("SKU-" + i, price, 1_000_000, null, 100_000_000))
                .toArray(Basket.Line[]::new);
    }

    private static Coupon conditional(String sku, long minimum, int startsInMillis, int endsInMillis) {
        return new Coupon(
                1,
                "Save",
                null,
                100L,
                false,
                Set.of(sku),
                minimum,
                NOW.plusMillis(startsInMillis),
                NOW.plusMillis(endsInMillis),
                null,
                null,
                0,
                0,
                1);
    }

    private static Basket.Destination to(String country) {
        return new Basket.Destination(country, null);
    }

    private Priced price(Basket.Line... lines) {
        return calculator(methods, rates, coupon)
                .quote(new Basket(List.of(lines), shipTo, coupon == null ? null : " save ", methodId, false));
    }

    private Quote quote(Basket.Line... lines) {
        return (Quote) price(lines);
    }
}
