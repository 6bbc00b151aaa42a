package dev.hotcart.webhooks.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.testkit.Receiver;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.apache.hc.client5.http.impl.InMemoryDnsResolver;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Every name here leads to a server of this test, on loopback. */
@Timeout(30)
class WebhookClientTest {
    private static final String SECRET = "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw";
    private static final InetAddress LOOPBACK = InetAddress.ofLiteral("127.0.0.1");

    @AutoClose
    private final Receiver receiver = new Receiver();

    @Test
    void theSignatureCoversTheIdTheTimeAndTheBodysBytes() {
        assertThat(post(receiver.url(), true, Duration.ofSeconds(20))).isEqualTo(new Outcome(204, null));

        Receiver.Request request = receiver.requests().getFirst();
        assertThat(request.body()).isEqualTo("{\"name\":\"Zoë 茶\"}");
        assertThat(request.headers().getFirst("Content-Type")).isEqualTo("application/json");
        assertThat(request.headers().getFirst("webhook-id")).isEqualTo("7");
        assertThat(request.headers().getFirst("webhook-timestamp")).isEqualTo("1900000000");
        // By openssl dgst -sha256 -mac HMAC, over 7.1900000000. and the body.
        assertThat(request.headers().getFirst("webhook-signature"))
                .isEqualTo("v1,RmBzfLTFIcfA5o8O43EZOpPQ5ywIMK4Ql1Bmz2VXSLA=");
    }

    @Test
    void aNameThatLeadsToAPrivateAddressIsNeverConnectedTo() throws IOException {
        try (ServerSocket server = new ServerSocket(0, 1, LOOPBACK)) {
            Outcome outcome = post("https://erp.example:" + server.getLocalPort(), false, Duration.ofSeconds(20));

            assertThat(outcome.error()).isEqualTo("The host has no public address");
            server.setSoTimeout(1);
            assertThatThrownBy(server::accept).isInstanceOf(SocketTimeoutException.class);
        }
    }

    @Test
    void aUrlFromTheDemoIsNotCalledOutsideIt() {
        assertThat(post(receiver.url(), false, Duration.ofSeconds(20)).error())
                .isEqualTo("The URL must begin with https://");
        assertThat(receiver.requests()).isEmpty();
    }

    @Test
    void noRedirectIsFollowed() {
        receiver.answer(exchange -> {
            exchange.getResponseHeaders().add("Location", receiver.url() + "/moved");
            exchange.sendResponseHeaders(307, -1);
        });

        assertThat(post(receiver.url(), true, Duration.ofSeconds(20)).error()).contains("307", "no redirect");
        assertThat(receiver.requests()).hasSize(1);
    }

    @Test
    void anEndlessBodyIsCutOff() {
        receiver.answer(exchange -> {
            exchange.sendResponseHeaders(200, 0);
            while (true) {
                exchange.getResponseBody().write(new byte[4_096]);
            }
        });

        assertThat(post(receiver.url(), true, Duration.ofMinutes(1))).isEqualTo(new Outcome(200, null));
    }

    @Test
    void anAnswerThatDripsRunsOutOfTime() throws IOException {
        try (ServerSocket server = new ServerSocket(0, 1, LOOPBACK)) {
            var _ = CompletableFuture.runAsync(() -> drip(server), Thread::startVirtualThread);

            Outcome outcome = post("http://127.0.0.1:" + server.getLocalPort(), true, Duration.ofMillis(500));

            assertThat(outcome).isEqualTo(new Outcome(null, "No answer in time"));
        }
    }

    private static void drip(ServerSocket server) {
        try (Socket client = server.accept()) {
            while (true) {
                client.getOutputStream().write('H');
                LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
            }
        } catch (IOException _) {
            // The shop has hung up.
        }
    }

    private static Outcome post(String url, boolean allowPrivate, Duration timeout) {
        InMemoryDnsResolver names = new InMemoryDnsResolver();
        names.add("erp.example", LOOPBACK);
        names.add("127.0.0.1", LOOPBACK);
        Clock clock = Clock.fixed(Instant.ofEpochSecond(1_900_000_000), ZoneOffset.UTC);
        try (var client =
                new WebhookClient(new WebhookSettings(allowPrivate, timeout, Duration.ofDays(14)), clock, names)) {
            return client.post(url, SECRET, 7, "{\"name\":\"Zoë 茶\"}");
        }
    }
}
