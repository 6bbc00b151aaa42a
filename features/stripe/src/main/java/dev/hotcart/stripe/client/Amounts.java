package dev.hotcart.stripe.client;

import java.math.BigDecimal;
import java.util.Currency;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/** Converts between the shop's minor units, which are those of ISO 4217, and Stripe's. */
public final class Amounts {
    private static final long LARGEST = 99_999_999;

    /** ISK and UGX have no decimals, but are not here: Stripe still takes them times 100. */
    private static final Set<String> NO_DECIMALS = Set.of(
            "BIF", "CLP", "DJF", "GNF", "JPY", "KMF", "KRW", "MGA", "PYG", "RWF", "VND", "VUV", "XAF", "XOF", "XPF");

    private static final Set<String> THREE_DECIMALS = Set.of("BHD", "JOD", "KWD", "OMR", "TND");

    /** Stripe knows the others' by the day's exchange rate, and refuses those itself. */
    private static final Map<String, Long> SMALLEST = Map.of("USD", 50L, "EUR", 50L, "GBP", 30L, "JPY", 50L);

    private Amounts() {}

    public static Optional<String> whyNotChargeable(long amount, String currency) {
        long smallest = SMALLEST.getOrDefault(currency, 1L);
        if (amount < smallest) {
            return Optional.of("Stripe charges at least %s %s."
                    .formatted(BigDecimal.valueOf(smallest, isoDecimals(currency)), currency));
        }
        if (scaled(amount, currency).compareTo(BigDecimal.valueOf(LARGEST)) > 0) {
            return Optional.of("Stripe charges at most %s %s."
                    .formatted(BigDecimal.valueOf(LARGEST, stripeDecimals(currency)), currency));
        }
        return toStripe(amount, currency).isPresent()
                ? Optional.empty()
                : Optional.of("Stripe charges no fractions of " + currency + ".");
    }

    /** Empty if Stripe's units are too coarse for it. */
    public static OptionalLong toStripe(long amount, String currency) {
        BigDecimal scaled = scaled(amount, currency).stripTrailingZeros();
        return scaled.scale() > 0 ? OptionalLong.empty() : OptionalLong.of(scaled.longValueExact());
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
