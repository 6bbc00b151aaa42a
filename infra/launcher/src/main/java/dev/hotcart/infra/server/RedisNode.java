package dev.hotcart.infra.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.infra.process.Command;
import dev.hotcart.infra.process.Disk;
import dev.hotcart.infra.process.Ports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** One redis-server process, which holds data or is a sentinel. */
record RedisNode(String name, int port, boolean sentinel, String ownSettings) implements Server {

    static RedisNode data(Home home, String name, String ownSettings) {
        return new RedisNode(name, home.port(name), false, "include shared.conf\n" + ownSettings);
    }

    static RedisNode sentinel(Home home, String name, String ownSettings) {
        return new RedisNode(name, home.port(name), true, ownSettings);
    }

    @Override
    public Command prepare(Path directory) {
        Path settings = directory.resolve("redis.conf");
        // Written once, as Redis records its role there after a failover.
        if (!Files.exists(settings)) {
            Disk.write(settings, ownSettings);
        }
        if (!sentinel) {
            Disk.copy(Checkout.file("infra/redis/redis.conf"), directory.resolve("shared.conf"));
        }
        return Command.of(Program.REDIS_SERVER.locate(), settings)
                .with(sentinel ? List.of("--sentinel") : List.of())
                .with("--bind", "127.0.0.1", "--port", port, "--dir", directory)
                // The arguments are how the process is recognised later.
                .with("--set-proc-title", "no");
    }

    @Override
    public boolean isReady() {
        return ask("PING").startsWith("+PONG");
    }

    /** Returns the raw reply, or nothing if the node cannot be reached. */
    String ask(String inlineCommand) {
        try (var socket = Ports.connect(port)) {
            socket.getOutputStream().write((inlineCommand + "\r\n").getBytes(UTF_8));
            socket.shutdownOutput();
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        } catch (IOException unreachable) {
            return "";
        }
    }

    boolean isMaster() {
        return ask("INFO replication").contains("role:master");
    }

    boolean isSyncedReplica() {
        return ask("INFO replication").contains("master_link_status:up");
    }
}
