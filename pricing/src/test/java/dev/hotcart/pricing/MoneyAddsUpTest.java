package dev.hotcart.pricing;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.common.Money;
import dev.hotcart.pricing.DecimalModel.Carrier;
import dev.hotcart.pricing.DecimalModel.Deal;
import dev.hotcart.pricing.DecimalModel.Goods;
import dev.hotcart.pricing.DecimalModel.Levy;
import dev.hotcart.pricing.DecimalModel.Part;
import dev.hotcart.pricing.coupon.Coupon;
import dev.hotcart.pricing.shipping.ShippingMethod;
import dev.hotcart.pricing.tax.TaxRate;
import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Promise P11, over random baskets, rules and refunds. A failure names the seed of its case. */
class MoneyAddsUpTest {

    private static final int CASES = 10_000;
    private static final List<String> COUNTRIES = List.of("DE", "CH");
    private static final List<String> REGIONS = List.of("", "NW", "BE");
    private static final List<String> CATEGORIES = List.of("", "books", "food");

    private final Random random = new Random();

    @Test
    void quotesAndRefundsMatchTheModel() {
        int quoted = 0;
        for (int seed = 0; seed < CASES; seed++) {
            random.setSeed(seed * 0x9E3779B97F4A7C15L);
            DecimalModel model = anyCase();
            try {
                quoted += holds(model) ? 1 : 0;
            } catch (AssertionError failure) {
                throw new AssertionError("Seed " + seed + ": " + model, failure);
            }
        }
        assertThat(quoted).as("cases that were not too large").isBetween(CASES * 3 / 4, CASES - 1);
    }

    private boolean holds(DecimalModel model) {
        List<Part> parts = model.parts();
        BigDecimal total = DecimalModel.sum(parts.stream().map(Part::total));
        Priced priced = price(model);
        if (total.max(model.subtotal()).compareTo(new BigDecimal(Money.MAX_AMOUNT)) > 0) {
            assertThat(priced).isEqualTo(new Refusal.TotalTooLarge());
            return false;
        }
        Quote quote = (Quote) priced;
        assertThat(Stream.concat(
                                quote.lines().stream().map(line -> part(line.discount(), line.tax(), line.total())),
                                Stream.of(part(0, quote.shippingTax(), quote.shippingTotal())))
                        .toList())
                .isEqualTo(parts);
        assertThat(part(quote.discount(), quote.tax(), quote.total()))
                .isEqualTo(new Part(
                        DecimalModel.sum(parts.stream().map(Part::discount)),
                        DecimalModel.sum(parts.stream().map(Part::tax)),
                        total));
        assertThat(new BigDecimal(quote.subtotal())).isEqualTo(model.subtotal());
        assertThat(quote.total() - (quote.subtotal() - quote.discount() + quote.shipping()))
                .as("added tax")
                .isBetween(0L, quote.tax());
        assertThat(quote.lines().stream().mapToLong(this::refundInSteps).sum() + quote.shippingTotal())
                .isEqualTo(quote.total());
        return true;
    }

    private long refundInSteps(Quote.Line line) {
        long refunded = 0;
        for (int units = 0; units < line.quantity(); ) {
            int more = random.nextInt(line.quantity() - units) + 1;
            long amount = LineRefunds.amount(line.total(), line.quantity(), units, more);
            units += more;
            refunded += amount;
            assertThat(amount).isNotNegative();
            assertThat(refunded)
                    .isLessThanOrEqualTo(line.total())
                    .isEqualTo(DecimalModel.refundedAfter(new BigDecimal(line.total()), units, line.quantity())
                            .longValueExact());
        }
        return refunded;
    }

    private static Priced price(DecimalModel model) {
        Deal deal = model.deal();
        boolean byPercent = deal.percent().signum() > 0;
        Coupon coupon = new Coupon(
                1,
                "Save",
                byPercent ? deal.percent() : null,
                deal.amount() > 0 ? Long.valueOf(deal.amount()) : null,
                deal.freeShipping(),
                deal.skus().isEmpty() ? null : deal.skus(),
                null,
                null,
                null,
                null,
                null,
                0,
                0,
                1);
        List<ShippingMethod> methods = model.carriers().stream()
                .map(one -> new ShippingMethod(
                        1,
                        "Post",
                        one.price(),
                        null,
                        List.of(new ShippingMethodDraft.Band(one.overGrams(), one.heavyPrice())),
                        one.freeFrom(),
                        1))
                .toList();
        List<TaxRate> rates = model.levies().stream()
                .map(one -> Baskets.rate(
                        one.country(),
                        one.region(),
                        one.category(),
                        one.percent().toString(),
                        one.included()))
                .toList();
        List<Basket.Line> lines = model.goods().stream()
                .map(one -> Baskets.line(one.sku(), one.price(), one.quantity(), one.category(), one.grams()))
                .toList();
        String code = byPercent || deal.amount() > 0 || deal.freeShipping() ? "save" : null;
        return Baskets.calculator(methods, rates, coupon)
                .quote(new Basket(lines, new Basket.Destination(model.country(), model.region()), code, null, false));
    }

    /** Tiny amounts make ties and halves common, and huge ones pass 64 bits when multiplied. */
    private DecimalModel anyCase() {
        long scale = any(List.of(5L, 5L, 10_000L, 10_000L, 1_000_000_000L, Money.MAX_AMOUNT / 20));
        int units = any(List.of(1, 4, 30, 1_000_000));
        List<Goods> goods = IntStream.rangeClosed(0, random.nextInt(8))
                .mapToObj(i -> new Goods(
                        "S" + i, random.nextLong(scale), random.nextInt(units) + 1, any(CATEGORIES), random.nextInt(5)))
                .toList();
        Set<String> skus = random.nextBoolean()
                ? Set.of()
                : Stream.generate(() -> any(goods).sku()).limit(3).collect(toSet());
        int kind = random.nextInt(6);
        Deal deal = new Deal(
                kind < 2 ? anyPercent() : BigDecimal.ZERO,
                kind == 2 || kind == 3 ? random.nextLong(scale * 3) : 0,
                kind == 4,
                skus);
        List<Carrier> carriers = Stream.generate(() -> new Carrier(
                        random.nextLong(scale),
                        random.nextInt(40),
                        random.nextLong(scale),
                        random.nextLong(scale * 20)))
                .limit(random.nextInt(3))
                .toList();
        List<Levy> levies = COUNTRIES.stream()
                .flatMap(country -> REGIONS.stream()
                        .flatMap(region -> CATEGORIES.stream()
                                .map(category ->
                                        new Levy(country, region, category, anyPercent(), random.nextBoolean()))))
                .filter(_ -> random.nextBoolean())
                .toList();
        return new DecimalModel(goods, deal, carriers, levies, any(COUNTRIES), any(List.of("NW", "BE", "SH")));
    }

    private BigDecimal anyPercent() {
        return random.nextBoolean()
                ? new BigDecimal(random.nextInt(21) * 5)
                : BigDecimal.valueOf(random.nextInt(1_000_001), 4);
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static Part part(long discount, long tax, long total) {
        return new Part(new BigDecimal(discount), new BigDecimal(tax), new BigDecimal(total));
    }
}
