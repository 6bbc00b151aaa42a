package dev.hotcart.infra.server;

import static java.util.stream.Collectors.joining;

import dev.hotcart.infra.Endpoint;
import dev.hotcart.infra.process.Command;
import dev.hotcart.infra.process.Disk;
import dev.hotcart.infra.process.Ports;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The balancer of compose.scale.yaml, with the same settings, in front of local instances. */
public record Nginx(int port, List<Endpoint> instances) implements Server {
    /** In each answer: the addresses of the instances that were tried, in order. */
    public static final String TRIED_HEADER = "Hotcart-Tried";

    public static Nginx in(Home home, List<Endpoint> instances) {
        return new Nginx(home.port("nginx"), instances);
    }

    @Override
    public String name() {
        return "nginx";
    }

    @Override
    public Command prepare(Path directory) {
        Path settings = directory.resolve("nginx.conf");
        Disk.write(settings, settings());
        return Command.of(Program.NGINX.locate(), "-p", directory, "-c", settings, "-e", "stderr");
    }

    @Override
    public boolean isReady() {
        try (var _ = Ports.connect(port)) {
            return true;
        } catch (IOException notYet) {
            return false;
        }
    }

    private String settings() {
        String servers =
                instances.stream().map(instance -> "server " + instance + "$1;").collect(joining("\n"));
        String localFolders = Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
                .map(kind -> "%1$s_temp_path %1$s;".formatted(kind))
                .collect(joining("\n"));
        // As root, nginx wants an account for its workers, although it starts none.
        return (Command.runsAsRoot() ? "user root;\n" : "")
                + "daemon off;\nmaster_process off;\npid nginx.pid;\nerror_log stderr;\n"
                + Disk.read(Checkout.file("infra/nginx/nginx.conf"))
                        .orElseThrow()
                        .replaceFirst("resolver .*;", localFolders)
                        .replace("/tmp/line-cache", "line-cache")
                        .replaceFirst("server app:8080 resolve(.*);", servers)
                        .replace(
                                "listen 8080",
                                "add_header %s $upstream_addr always;\nlisten %s"
                                        .formatted(TRIED_HEADER, Endpoint.loopback(port)));
    }
}
