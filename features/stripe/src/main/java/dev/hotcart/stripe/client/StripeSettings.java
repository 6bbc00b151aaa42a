package dev.hotcart.stripe.client;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.StringUtils;

/**
 * @param perSecond calls for buyers, and as many again in the background, from all instances together
 * @param slowMethods whether to offer payment methods that take days
 * @param resendAfter how long Stripe may yet carry out a refund that it has answered with a 500
 * @param movedFrom the home that {@link ShopMark} has stored, in a shop that is no copy
 */
@ConfigurationProperties("hotcart.stripe")
public record StripeSettings(
        @DefaultValue("") String secretKey,
        @DefaultValue("") String webhookSecret,
        @DefaultValue("https://api.stripe.com") String apiBase,
        @Nullable Integer perSecond,
        boolean slowMethods,
        @DefaultValue("24h") Duration resendAfter,
        @DefaultValue("") String movedFrom) {

    private static final Pattern SECRETS = Pattern.compile("\\b(sk|rk|whsec)_\\S+");

    public StripeSettings {
        secretKey = secretKey.strip();
        webhookSecret = webhookSecret.strip();
        apiBase = StringUtils.trimTrailingCharacter(apiBase, '/');
        if (secretKey.startsWith("pk_")) {
            throw new IllegalArgumentException(
                    "HOTCART_STRIPE_SECRET_KEY is the publishable key. The secret one begins with sk_ or rk_");
        }
        if (!secretKey.isEmpty() && webhookSecret.isEmpty()) {
            throw new IllegalArgumentException(
                    "Set HOTCART_STRIPE_WEBHOOK_SECRET too, to the endpoint's signing secret");
        }
    }

    /** Stripe allows 25 a second for each endpoint, and in a sandbox 25 in all. */
    int pace() {
        return requireNonNullElse(perSecond, secretKey.contains("_live_") ? 20 : 10);
    }

    /** Stripe quotes a key that it refuses. */
    String withoutSecrets(String text) {
        return SECRETS.matcher(text.replace(secretKey, "<secret>")).replaceAll("<secret>");
    }

    @Override
    public String toString() {
        return "Stripe at " + apiBase;
    }
}
