package dev.hotcart.stripe.client;

import java.math.BigDecimal;
import java.util.Currency;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Converts between the shop's minor units, which are those of ISO 4217, and Stripe's. The largest charge is left to Stripe. */
public final class Amounts {

    /** ISK and UGX have no decimals, but are not here: Stripe still takes them times 100. */
    private static final Set<String> NO_DECIMALS = Set.of(
            "BIF", "CLP", "DJF", "GNF", "JPY", "KMF", "KRW", "MGA", "PYG", "RWF", "VND", "VUV", "XAF", "XOF", "XPF");

    private static final Set<String> THREE_DECIMALS = Set.of("BHD", "JOD", "KWD", "OMR", "TND");

    /** Stripe knows the others' by the day's exchange rate, and refuses those itself. */
    private static final Map<String, Long> SMALLEST = Map.of("USD", 50L, "EUR", 50L, "GBP", 30L, "JPY", 50L);

    private Amounts() {}

    public static Optional<String> whyNotChargeable(long amount, String currency) {
        long smallest = SMALLEST.getOrDefault(currency, stepOf(currency));
        if (amount < smallest) {
            return Optional.of("Stripe charges at least %s %s."
                    .formatted(BigDecimal.valueOf(smallest, isoDecimals(currency)), currency));
        }
        return Optional.empty();
    }

    /** Rounds down to what Stripe can move. */
    public static long toStripe(long amount, String currency) {
        return scaled(roundedDown(amount, currency), currency).longValueExact();
    }

    public static long roundedDown(long amount, String currency) {
        return amount - amount % stepOf(currency);
    }

    public static long roundedUp(long amount, String currency) {
        return roundedDown(amount + stepOf(currency) - 1, currency);
    }

    /** What was taken off a total for Stripe, at most. */
    public static long slackOf(String currency) {
        return stepOf(currency) - 1;
    }

    /** In the shop's minor units. Stripe moves two decimals at most, so an amount with three must end in 0. */
    private static long stepOf(String currency) {
        return Math.powExact(10L, Math.max(0, isoDecimals(currency) - Math.min(2, stripeDecimals(currency))));
    }

    public static long fromStripe(long amount, String currency) {
        String code = currency.toUpperCase(Locale.ROOT);
        return BigDecimal.valueOf(amount, stripeDecimals(code) - isoDecimals(code))
                .longValue();
    }

    private static BigDecimal scaled(long amount, String currency) {
        return BigDecimal.valueOf(amount, isoDecimals(currency) - stripeDecimals(currency));
    }

    private static int isoDecimals(String currency) {
        return Currency.getInstance(currency).getDefaultFractionDigits();
    }

    private static int stripeDecimals(String currency) {
        return NO_DECIMALS.contains(currency) ? 0 : THREE_DECIMALS.contains(currency) ? 3 : 2;
    }
}
