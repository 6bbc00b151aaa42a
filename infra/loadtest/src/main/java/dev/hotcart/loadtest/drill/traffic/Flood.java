package dev.hotcart.loadtest.drill.traffic;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.infra.ServerProcess;
import dev.hotcart.infra.process.Ports;
import dev.hotcart.loadtest.LoadTestException;
import dev.hotcart.loadtest.drill.history.Call;
import dev.hotcart.loadtest.drill.history.History;
import dev.hotcart.loadtest.drill.history.Request;
import dev.hotcart.loadtest.drill.rig.Rig;
import java.io.IOException;
import java.net.Socket;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Opens many connections, and then sends an order on each at once. An HTTP client would share and reuse them. */
record Flood(Rig rig, int instance, Sender sender, History history) {

    void send(List<Request.Order> orders) {
        var go = new CompletableFuture<Boolean>();
        try (var threads = new Crowd()) {
            try {
                for (Request.Order order : orders) {
                    Socket socket = connect(rig.instance(instance));
                    threads.execute(() -> {
                        go.join();
                        history.add(exchange(order, socket));
                    });
                }
            } finally {
                go.complete(true);
            }
        }
    }

    private static Socket connect(ServerProcess instance) {
        try {
            return Ports.connect(instance.endpoint().port());
        } catch (IOException e) {
            throw new LoadTestException("Cannot flood %s (%s): see ulimit -n.".formatted(instance, e.getMessage()), e);
        }
    }

    /** In HTTP/1.0, an answer is simply all that comes until the connection closes. */
    private Call<Request.Order> exchange(Request.Order order, Socket socket) {
        String body = JsonMapper.shared().writeValueAsString(Sender.bodyOf(order));
        String request = String.join(
                "\r\n",
                "POST /api/v1/orders HTTP/1.0",
                "Authorization: Bearer " + sender.tokenOf(order.customerId()),
                "Idempotency-Key: " + order.key(),
                "Content-Type: application/json",
                "Content-Length: " + body.length(),
                "",
                body);
        Instant sentAt = Instant.now();
        try (socket) {
            socket.setSoTimeout((int) Sender.TIMEOUT.toMillis());
            socket.getOutputStream().write(request.getBytes(UTF_8));
            String[] answer = new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
            if (answer.length < 2) {
                return Call.unanswered(order, instance, sentAt);
            }
            int status = Integer.parseInt(answer[0].split(" ", 3)[1]);
            JsonNode json = JsonMapper.shared().readTree(answer[1]);
            return new Call<>(
                    order, instance, instance, sentAt, Instant.now(), status, answer[0].contains("Retry-After"), json);
        } catch (IOException _) {
            return Call.unanswered(order, instance, sentAt);
        }
    }
}
