package dev.hotcart.webhooks.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookSigningException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.UnknownHostException;
import java.time.Clock;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javax.net.ssl.SSLException;
import org.apache.hc.client5.http.DnsResolver;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.ManagedHttpClientConnectionFactory;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.impl.routing.DefaultRoutePlanner;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.hc.core5.http.config.Http1Config;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.util.TimeValue;
import org.apache.hc.core5.util.Timeout;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.stereotype.Component;

/** Posts an event, signed by Standard Webhooks. Of the answer, only the status counts. */
@Component
public class WebhookClient implements AutoCloseable {
    /** More than there can be webhooks, so none waits for another's connection. */
    private static final int MAX_CONNECTIONS = 64;

    private static final String TOO_SLOW = "No answer in time";
    private static final int MAX_BODY_BYTES = 16_384;
    private static final Http1Config BOUNDED_HEAD =
            Http1Config.custom().setMaxLineLength(16_384).setMaxHeaderCount(100).build();

    private final WebhookSettings settings;
    private final Clock clock;
    private final CloseableHttpClient http;

    @Autowired
    WebhookClient(WebhookSettings settings, Clock clock) {
        this(settings, clock, SystemDefaultDnsResolver.INSTANCE);
    }

    WebhookClient(WebhookSettings settings, Clock clock, DnsResolver names) {
        this.settings = settings;
        this.clock = clock;
        this.http = HttpClients.custom()
                .setConnectionManager(PoolingHttpClientConnectionManagerBuilder.create()
                        .setDnsResolver(settings.allowPrivate() ? names : new PublicAddresses(names))
                        .setConnectionFactory(ManagedHttpClientConnectionFactory.builder()
                                .http1Config(BOUNDED_HEAD)
                                .build())
                        .setDefaultConnectionConfig(ConnectionConfig.custom()
                                // Leaves time for a host's second address.
                                .setConnectTimeout(Timeout.of(settings.timeout().dividedBy(2)))
                                .setSocketTimeout(Timeout.of(settings.timeout()))
                                .setValidateAfterInactivity(TimeValue.ofMilliseconds(500))
                                .setTimeToLive(TimeValue.ofMinutes(1))
                                .build())
                        .setMaxConnTotal(MAX_CONNECTIONS)
                        .setMaxConnPerRoute(MAX_CONNECTIONS)
                        .build())
                // Never through a proxy, whose own connections could not be checked.
                .setRoutePlanner(new DefaultRoutePlanner(null))
                .disableRedirectHandling()
                .disableAutomaticRetries()
                .disableCookieManagement()
                .disableContentCompression()
                .setUserAgent("Hotcart")
                .build();
    }

    public Outcome post(String url, String secret, long eventId, String event) {
        // The settings may have been laxer when the URL was accepted.
        Optional<String> fault = UrlRule.faultOf(url, settings.allowPrivate());
        if (fault.isPresent()) {
            return Outcome.unanswered("The URL " + fault.get());
        }
        HttpPost request = signed(url, secret, Long.toString(eventId), event);
        // The socket's timeout alone would let an endpoint drip its answer for ever.
        CompletableFuture<Void> deadline = new CompletableFuture<>();
        var _ = deadline.orTimeout(settings.timeout().toMillis(), MILLISECONDS).exceptionally(_ -> {
            request.cancel();
            return null;
        });
        try {
            ClassicHttpResponse response = http.executeOpen(null, request, null);
            discardBody(request, response);
            return Outcome.answered(response.getCode());
        } catch (IOException | IllegalStateException e) {
            return Outcome.unanswered(request.isCancelled() ? TOO_SLOW : describe(e));
        } finally {
            deadline.complete(null);
        }
    }

    private HttpPost signed(String url, String secret, String id, String event) {
        long timestamp = clock.instant().getEpochSecond();
        HttpPost request = new HttpPost(url);
        request.setEntity(new ByteArrayEntity(event.getBytes(UTF_8), ContentType.create("application/json")));
        request.setHeader("webhook-id", id);
        request.setHeader("webhook-timestamp", timestamp);
        try {
            request.setHeader("webhook-signature", new Webhook(secret).sign(id, timestamp, event));
        } catch (WebhookSigningException e) {
            throw new IllegalStateException(e);
        }
        return request;
    }

    /** Reading a short body keeps the connection for the next event. A long one is cut off, as closing would read it all. */
    private static void discardBody(HttpPost request, ClassicHttpResponse response) {
        try (response) {
            HttpEntity body = response.getEntity();
            if (body != null && body.getContent().readNBytes(MAX_BODY_BYTES).length == MAX_BODY_BYTES) {
                request.cancel();
            }
        } catch (IOException _) {
            // The status has been given, and stands.
        }
    }

    private static String describe(Exception failure) {
        return switch (failure) {
            case PublicAddresses.NotPublic _ -> "The host has no public address";
            case UnknownHostException _ -> "The host's name was not found";
            case InterruptedIOException _ -> TOO_SLOW;
            case ConnectException _ -> "The connection was refused";
            case SSLException _ -> "TLS failed: check the endpoint's certificate";
            default -> "The connection broke, or the answer was not HTTP";
        };
    }

    @Override
    public void close() {
        http.close(CloseMode.IMMEDIATE);
    }
}
