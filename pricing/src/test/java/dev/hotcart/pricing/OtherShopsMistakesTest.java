package dev.hotcart.pricing;

import static dev.hotcart.pricing.Baskets.amountOff;
import static dev.hotcart.pricing.Baskets.calculator;
import static dev.hotcart.pricing.Baskets.line;
import static dev.hotcart.pricing.Baskets.percentOff;
import static dev.hotcart.pricing.Baskets.rate;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.hotcart.pricing.coupon.Coupon;
import dev.hotcart.pricing.tax.TaxRate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Cases that other shops got wrong, each named by its report. */
class OtherShopsMistakesTest {

    private final List<TaxRate> rates = new ArrayList<>();
    private @Nullable Coupon coupon;

    /** saleor#12040, saleor#17453 (on the sale's price) and vendure#3091. */
    @ParameterizedTest
    @CsvSource({"1999, 1, 25, , 1499", "6000, 1, 70, , 1800", "36606, 25, , 91514, 823636", "500, 1, , 900, 0"})
    void aDiscountIsWorkedOutOnceOnTheWholeLine(
            long price, int quantity, @Nullable String percent, @Nullable Long amount, long total) {
        coupon = percent == null ? amountOff(requireNonNull(amount)) : percentOff(percent);

        assertThat(quote(line(price, quantity)).total()).isEqualTo(total);
    }

    /** medusa#12226. */
    @Test
    void includedTaxComesOutOfTheDiscountedAmount() {
        rates.add(rate("DE", null, null, "19", true));
        coupon = amountOff(11_900);

        assertThat(quote(line(119_000, 1))).extracting(Quote::total, Quote::tax).containsExactly(107_100L, 17_100L);
    }

    /** vendure#2662. */
    @Test
    void taxIsRoundedForTheLineAndNotForEachUnit() {
        rates.add(rate("DE", null, null, "20", true));

        assertThat(quote(line(3823, 10))).extracting(Quote::total, Quote::tax).containsExactly(38_230L, 6372L);
    }

    /** vendure#4811. */
    @Test
    void aRefundedLineGivesBackItsPriceLessItsShareOfTheDiscount() {
        coupon = amountOff(1000);
        Quote quote = quote(line(5000, 1), line(1000, 1));

        long refund = LineRefunds.amount(quote.lines().getFirst().total(), 1, 0, 1);

        assertThat(List.of(refund, quote.total() - refund)).containsExactly(4167L, 833L);
        assertThatIllegalArgumentException().isThrownBy(() -> LineRefunds.amount(4167, 1, 1, 1));
    }

    private Quote quote(Basket.Line... lines) {
        return (Quote) calculator(List.of(), rates, coupon)
                .quote(new Basket(List.of(lines), null, coupon == null ? null : "save", null, false));
    }
}
