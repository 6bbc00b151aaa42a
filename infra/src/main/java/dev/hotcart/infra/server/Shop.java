package dev.hotcart.infra.server;

import dev.hotcart.infra.Endpoint;
import dev.hotcart.infra.StackOptions;
import dev.hotcart.infra.process.Command;
import dev.hotcart.infra.process.Disk;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One instance of the packaged application. */
public record Shop(int index, StackOptions options, Wiring wiring, Optional<Endpoint> smtp) implements Server {
    /** While its folder holds a jar of this name, an instance starts from that instead of the checkout's. */
    public static final String PINNED_JAR = "pinned.jar";

    private static final String JAVA_OPTS = "HOTCART_JAVA_OPTS";
    private static final int PROBE_TIMEOUT_MILLIS = 5_000;

    public static String nameOf(int index) {
        return "shop-" + (index + 1);
    }

    @Override
    public String name() {
        return nameOf(index);
    }

    @Override
    public int port() {
        return options.port() + index;
    }

    @Override
    public Command prepare(Path directory) {
        Path pinned = directory.resolve(PINNED_JAR);
        Path unpacked = unpack(Files.exists(pinned) ? pinned : Checkout.file("app/target/hotcart.jar"), directory);
        return Command.java()
                .with("@" + Checkout.file("infra/jvm.options"))
                .with(extraJavaOptions())
                .with("-jar", unpacked.resolve("hotcart.jar"))
                .withEnvironment(ownSettings())
                .withEnvironment(wiring.variables())
                // The same on all instances, or Stripe would refuse one's repeat of another's request.
                .withEnvironment(Map.of("HOTCART_SHOP_URL", "http://" + Endpoint.loopback(options.port())))
                .withEnvironment(smtp.map(Shop::mailWiring).orElse(Map.of()))
                .withEnvironment(options.environment());
    }

    @Override
    public boolean isReady() {
        try {
            var readiness = URI.create("http://%s/actuator/health/readiness".formatted(Endpoint.loopback(port())));
            var probe = (HttpURLConnection) readiness.toURL().openConnection(Proxy.NO_PROXY);
            probe.setConnectTimeout(PROBE_TIMEOUT_MILLIS);
            probe.setReadTimeout(PROBE_TIMEOUT_MILLIS);
            probe.setRequestProperty("Connection", "close");
            return probe.getResponseCode() == HttpURLConnection.HTTP_OK;
        } catch (IOException notYet) {
            return false;
        }
    }

    @Override
    public String takenPortAdvice() {
        return "stop the program that uses it, or choose another with --port";
    }

    /**
     * A copy, so that a rebuild does not pull the jar from under a running instance. Unpacked, so that threads that load
     * classes do not all queue for one file. It is kept, as unpacking takes the cores from the instances that sell.
     */
    private static Path unpack(Path jar, Path directory) {
        Path unpacked = directory.resolve("unpacked");
        Path mark = unpacked.resolve("source");
        String source = jar + " " + jar.toFile().lastModified();
        if (!Disk.read(mark).equals(Optional.of(source))) {
            Disk.delete(unpacked);
            Command.java()
                    .with("-XX:TieredStopAtLevel=1", "-Djarmode=tools", "-jar", jar)
                    .with("extract", "--destination", unpacked, "--application-filename", "hotcart.jar")
                    .run();
            Disk.write(mark, source);
        }
        return unpacked;
    }

    private List<String> extraJavaOptions() {
        String flags =
                options.environment().getOrDefault(JAVA_OPTS, System.getenv().getOrDefault(JAVA_OPTS, ""));
        return Arrays.stream(flags.split("\\s+"))
                .filter(flag -> !flag.isEmpty())
                .toList();
    }

    private static Map<String, String> mailWiring(Endpoint server) {
        return Map.of("SPRING_MAIL_HOST", server.host(), "SPRING_MAIL_PORT", String.valueOf(server.port()));
    }

    private Map<String, String> ownSettings() {
        return Map.of(
                "SERVER_ADDRESS",
                Endpoint.loopback(port()).host(),
                "SERVER_PORT",
                String.valueOf(port()),
                "SPRING_PROFILES_ACTIVE",
                "demo",
                "SPRING_KAFKA_CLIENT_ID",
                "hotcart-" + name());
    }
}
