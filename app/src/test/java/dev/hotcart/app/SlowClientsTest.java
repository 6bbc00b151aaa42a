package dev.hotcart.app;

import static dev.hotcart.testkit.Json.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.OwnShop;
import dev.hotcart.testkit.TestShop;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@OwnShop
class SlowClientsTest {

    private static final String HEADERS = "POST /api/v1/sessions HTTP/1.0\r\nContent-Type: application/json\r\n";
    private static final String LOGIN = json("{'email':'admin@example.com','password':'hotcart-demo'}");
    private static final String REQUEST = HEADERS + "Content-Length: " + LOGIN.length() + "\r\n\r\n" + LOGIN;

    /** Four places, and sixteen seats. */
    private final TestShop shop = TestShop.with(OverloadTest.SMALL_SHOP);

    private final List<Socket> sockets = new ArrayList<>();

    @AfterEach
    void hangUp() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    @Test
    void clientsThatSendHalfABodyHoldNoPlaceAndAreServedWhenTheRestComes() throws IOException {
        Item item = shop.newItem(100, 1);
        int half = REQUEST.length() - LOGIN.length() / 2;
        for (int i = 0; i < 8; i++) {
            send(REQUEST.substring(0, half));
        }

        shop.newCustomer().order(item, 1).expect(201);

        sockets.getFirst().getOutputStream().write(REQUEST.substring(half).getBytes(UTF_8));
        assertThat(new String(sockets.getFirst().getInputStream().readAllBytes(), UTF_8))
                .startsWith("HTTP/1.1 201");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Content-Le", "Content-Length: 9\r\n\r\n{", "Content-Length: 1500000\r\n\r\n{"})
    void pastTheWaitingRoomSlowClientsCrowdOutOnlyEachOther(String restOfRequest) throws IOException {
        Item item = shop.newItem(100, 1);
        for (int i = 0; i < 40; i++) {
            send(HEADERS + restOfRequest);
        }

        // Well before Tomcat's own timeout would have closed them.
        await().atMost(Duration.ofSeconds(15))
                .until(() -> sockets.stream().filter(SlowClientsTest::wasClosed).count() >= 24);
        shop.newCustomer().order(item, 1).expect(201);
    }

    private void send(String text) throws IOException {
        URI url = URI.create(shop.visitor().urls().apply(0));
        Socket socket = new Socket(url.getHost(), url.getPort());
        sockets.add(socket);
        socket.getOutputStream().write(text.getBytes(UTF_8));
    }

    private static boolean wasClosed(Socket socket) {
        try {
            socket.setSoTimeout(1);
            socket.getInputStream().readAllBytes();
            return true;
        } catch (IOException e) {
            return !(e instanceof SocketTimeoutException);
        }
    }
}
