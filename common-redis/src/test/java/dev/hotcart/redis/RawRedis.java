package dev.hotcart.redis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.infra.Endpoint;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.Socket;

/** Administers one server, as its operator would. */
public record RawRedis(Endpoint server) {

    /** Each command must answer in one line. */
    public void run(String... commands) {
        try (var socket = new Socket(server.host(), server.port())) {
            socket.setSoTimeout(10_000);
            var answers = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
            for (String command : commands) {
                socket.getOutputStream().write((command + "\r\n").getBytes(UTF_8));
                assertThat(answers.readLine()).as(command).doesNotStartWith("-");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
