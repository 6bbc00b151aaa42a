package dev.hotcart.loadtest.drill.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.infra.ServerProcess;
import dev.hotcart.infra.process.Ports;
import dev.hotcart.loadtest.LoadTestException;
import java.io.IOException;
import java.net.Socket;

/** One Redis process, as an operator reaches it. */
public record RedisServer(ServerProcess process) {

    /** Returns the raw reply. A refusal is thrown. */
    public String run(String inlineCommand) {
        try (Socket socket = Ports.connect(process.endpoint().port())) {
            socket.getOutputStream().write((inlineCommand + "\r\nQUIT\r\n").getBytes(UTF_8));
            String reply = new String(socket.getInputStream().readAllBytes(), UTF_8);
            if (reply.startsWith("-")) {
                throw new LoadTestException("%s refused %s: %s".formatted(process, inlineCommand, reply));
            }
            return reply;
        } catch (IOException e) {
            throw new LoadTestException("%s did not answer %s.".formatted(process, inlineCommand), e);
        }
    }

    public boolean isMaster() {
        return process.isRunning() && run("INFO replication").contains("role:master");
    }
}
