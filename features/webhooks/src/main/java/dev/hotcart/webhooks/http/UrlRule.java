package dev.hotcart.webhooks.http;

import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Optional;

/** What can be said against a webhook's URL without looking its host up. {@link PublicAddresses} judges the rest. */
public final class UrlRule {
    private static final int MAX_PORT = 65_535;

    private UrlRule() {}

    public static Optional<String> faultOf(String url, boolean allowPrivate) {
        URI uri;
        try {
            uri = new URI(url).parseServerAuthority();
        } catch (URISyntaxException e) {
            return Optional.of("is no URL: " + e.getReason());
        }
        if (!"https".equalsIgnoreCase(uri.getScheme()) && !(allowPrivate && "http".equalsIgnoreCase(uri.getScheme()))) {
            return Optional.of(allowPrivate ? "must begin with https:// or http://" : "must begin with https://");
        }
        if (uri.getHost() == null || uri.getPort() == 0 || uri.getPort() > MAX_PORT) {
            return Optional.of("must have a host, and no port outside 1 to " + MAX_PORT);
        }
        if (uri.getRawUserInfo() != null) {
            return Optional.of("must hold no user or password: the signature proves the sender");
        }
        if (!allowPrivate && isPlainlyPrivate(uri.getHost())) {
            return Optional.of("must lead to a public address");
        }
        return Optional.empty();
    }

    private static boolean isPlainlyPrivate(String host) {
        try {
            return !PublicAddresses.isPublic(InetAddress.ofLiteral(host));
        } catch (IllegalArgumentException _) {
            return host.toLowerCase(Locale.ROOT).matches("(.*\\.)?localhost\\.?");
        }
    }
}
