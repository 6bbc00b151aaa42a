package dev.hotcart.infra.server;

import dev.hotcart.infra.Endpoint;
import dev.hotcart.infra.InfraException;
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
import java.util.function.Consumer;

/** One instance of the packaged application. */
public record Shop(int index, StackOptions options, Wiring wiring, Optional<Endpoint> smtp) implements Server {
    /** While its folder holds a jar of this name, an instance starts from that instead of the checkout's. */
    public static final String PINNED_JAR = "pinned.jar";

    private static final String JAVA_OPTS = "HOTCART_JAVA_OPTS";
    public static final String JIT = "HOTCART_JIT";

    private static final String AOT = "HOTCART_AOT";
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
        return command(directory, wantsAotCache(directory) ? new AotCache(builtJar()).flags() : List.of());
    }

    /** The servers must be running. If the run fails, so will the instance's own start, which then says why. */
    public void train(Path directory, Consumer<String> progress) {
        if (wantsAotCache(directory)) {
            new AotCache(builtJar()).makeIfMissing(flags -> {
                progress.accept("Making the JVM's AOT cache, once for each build (%s=false skips it)".formatted(AOT));
                return command(directory, flags)
                        .with("--hotcart.warm-up.time=1s", "--hotcart.warm-up.then-exit=true")
                        .tryRun()
                        .succeeded();
            });
        }
    }

    private Command command(Path directory, List<String> aotFlags) {
        Path pinned = directory.resolve(PINNED_JAR);
        Path unpacked = unpack(Files.exists(pinned) ? pinned : builtJar(), directory);
        return Command.java()
                .with("@" + Checkout.file("infra/jvm.options"))
                .with("@" + Checkout.file("infra/jit/" + jit() + ".options"))
                .with(aotFlags)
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
            // An AOT cache fits only the jars of the same size and time as those that it was made from.
            unpacked.resolve("hotcart.jar")
                    .toFile()
                    .setLastModified(jar.toFile().lastModified());
            Disk.write(mark, source);
        }
        return unpacked;
    }

    private String jit() {
        return switch (variable(JIT)) {
            case "", "quick" -> "quick";
            case "full" -> "full";
            default -> throw new InfraException("%s must be quick or full, not %s.".formatted(JIT, variable(JIT)));
        };
    }

    private static Path builtJar() {
        return Checkout.file("app/target/hotcart.jar");
    }

    private boolean wantsAotCache(Path directory) {
        return !variable(AOT).equals("false") && !Files.exists(directory.resolve(PINNED_JAR));
    }

    private String variable(String name) {
        return options.environment().getOrDefault(name, System.getenv().getOrDefault(name, ""));
    }

    private List<String> extraJavaOptions() {
        return Arrays.stream(variable(JAVA_OPTS).split("\\s+"))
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
