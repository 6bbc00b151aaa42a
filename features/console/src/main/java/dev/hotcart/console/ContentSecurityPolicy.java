package dev.hotcart.console;

import java.net.URI;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Only the console's page gets the policy: Swagger UI needs inline styles, and the API serves no documents. */
@Component
class ContentSecurityPolicy {

    private static final String POLICY = String.join(
            "; ",
            "default-src 'none'",
            "style-src 'self'",
            // An imported product's pictures stay on the host that its file names.
            "img-src 'self' https:",
            "connect-src 'self'",
            "base-uri 'none'",
            "form-action 'none'",
            "frame-ancestors 'none'");

    /** With Trusted Types required and none allowed, the browser parses no string as HTML without sanitising it. */
    private static final String OWN_SCRIPTS =
            "script-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'";

    private final String header;

    ContentSecurityPolicy(
            @Value("${hotcart.bot-check.site-key:}") String botCheckKey,
            @Value("${hotcart.bot-check.url}") URI botCheck) {
        // The bot check's script is not ours, so it cannot be held to Trusted Types.
        this.header = POLICY + "; "
                + (botCheckKey.isBlank()
                        ? OWN_SCRIPTS
                        : "script-src 'self' %1$s; frame-src %1$s".formatted(botCheck.resolve("/")));
    }

    String header() {
        return header;
    }
}
