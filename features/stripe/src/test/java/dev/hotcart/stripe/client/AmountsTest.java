package dev.hotcart.stripe.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.common.Money;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AmountsTest {
    @ParameterizedTest
    @CsvSource({
        "USD, 1234, 1234",
        "JPY, 1234, 1234",
        "ISK, 1234, 123400",
        "UGX, 1234, 123400",
        "KWD, 1230, 1230",
        "IDR, 250000000, 250000000",
        "MGA, 123400, 1234"
    })
    void anAmountGoesToStripeAndBack(String currency, long ours, long stripes) {
        assertThat(Amounts.toStripe(ours, currency)).isEqualTo(stripes);
        assertThat(Amounts.fromStripe(stripes, currency.toLowerCase(Locale.ROOT)))
                .isEqualTo(ours);
    }

    @ParameterizedTest
    @CsvSource({"KWD, 1234, 1230, 1240", "MGA, 123450, 1234, 123500", "USD, 1234, 1234, 1234"})
    void whatStripeCannotMoveIsRounded(String currency, long ours, long charged, long refunded) {
        assertThat(Amounts.toStripe(ours, currency)).isEqualTo(charged);
        assertThat(Amounts.roundedUp(ours, currency)).isEqualTo(refunded);
    }

    @Test
    void onlyTheSmallestChargeIsTheShopsToKnow() {
        assertThat(Amounts.whyNotChargeable(49, "JPY").orElseThrow()).contains("at least 50 JPY");
        assertThat(Amounts.whyNotChargeable(Money.MAX_AMOUNT, "ISK")).isEmpty();
    }
}
