package dev.hotcart.infra.server;

import dev.hotcart.infra.Endpoint;
import dev.hotcart.infra.process.Command;
import dev.hotcart.infra.process.Ports;
import java.io.IOException;
import java.nio.file.Path;

/** An SMTP server that delivers nothing, and shows what it gets on a web page and through an API. */
public record Mailpit(int port, int smtpPort) implements Server {
    private static final String NAME = "mail";

    public static Mailpit in(Home home) {
        return new Mailpit(home.port(NAME), home.port("smtp"));
    }

    public static boolean isObtainable() {
        return Program.MAILPIT.isObtainable();
    }

    public Endpoint smtp() {
        return Endpoint.loopback(smtpPort);
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Command prepare(Path directory) {
        return Command.of(Program.MAILPIT.locate(), "--database", directory.resolve("mail.db"))
                .with("--listen", Endpoint.loopback(port), "--smtp", smtp(), "--max", 50_000)
                // Or it would call GitHub, and look up each client's name.
                .with("--disable-version-check", "--smtp-disable-rdns");
    }

    @Override
    public boolean isReady() {
        try (var _ = Ports.connect(port);
                var _ = Ports.connect(smtpPort)) {
            return true;
        } catch (IOException notYet) {
            return false;
        }
    }
}
