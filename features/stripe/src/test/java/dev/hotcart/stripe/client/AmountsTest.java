package dev.hotcart.stripe.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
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
        "MGA, 123400, 1234"
    })
    void anAmountGoesToStripeAndBack(String currency, long ours, long stripes) {
        assertThat(Amounts.toStripe(ours, currency)).hasValue(stripes);
        assertThat(Amounts.fromStripe(stripes, currency.toLowerCase(Locale.ROOT)))
                .isEqualTo(ours);
    }

    @ParameterizedTest
    @CsvSource({
        "JPY, 49, at least 50 JPY",
        "ISK, 1000000, at most 999999.99 ISK",
        "ISK, 9007199254740991, at most",
        "MGA, 123450, no fractions"
    })
    void whatCannotBeChargedSaysWhy(String currency, long amount, String reason) {
        assertThat(Amounts.whyNotChargeable(amount, currency).orElseThrow()).contains(reason);
    }
}
