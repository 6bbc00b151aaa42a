package dev.hotcart.loadtest.drill.pressure;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.infra.process.Ports;
import dev.hotcart.loadtest.LoadTestException;
import dev.hotcart.loadtest.drill.rig.Await;
import dev.hotcart.loadtest.drill.rig.Health;
import dev.hotcart.loadtest.drill.traffic.Crowd;
import java.io.IOException;
import java.net.Socket;
import java.util.stream.IntStream;

/** 1,100 connections send half a body and fall silent, while an orchestrator asks for the shop's health. */
record SlowClients(Stage stage) implements Pressure {

    private static final int CONNECTIONS = 1_100;
    private static final byte[] HALF_A_REQUEST = """
            POST /api/v1/sessions HTTP/1.1\r
            Host: shop\r
            Content-Type: application/json\r
            Content-Length: 64\r
            \r
            {"email":"ada@example.com","pass""".getBytes(UTF_8);

    @Override
    public Findings apply(Callers callers) {
        try (var threads = new Crowd()) {
            IntStream.range(0, CONNECTIONS).forEach(_ -> threads.execute(this::stall));
            Await.elapsed(LENGTH.dividedBy(2));
            boolean isHealthy = Health.isWhole(stage.instance);
            return Findings.of(isHealthy ? "health was UP" : "health was not UP within 5 s", isHealthy);
        }
    }

    private void stall() {
        try (Socket socket = Ports.connect(stage.instance.endpoint().port())) {
            socket.getOutputStream().write(HALF_A_REQUEST);
            Await.elapsed(LENGTH);
        } catch (IOException e) {
            throw new LoadTestException("Cannot open so many connections (%s): see ulimit -n.".formatted(e), e);
        }
    }
}
