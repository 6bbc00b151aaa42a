package dev.hotcart.app;

import static dev.hotcart.testkit.Json.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Project;
import java.io.IOException;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;

/** The packaged jar, copied out of the checkout and run with nothing but the given environment. */
public final class PackagedShop implements AutoCloseable {

    private final int port;
    private final Path log;
    private final Process process;

    PackagedShop(Path directory, Map<String, String> environment) throws IOException {
        this(Project.ROOT, directory, environment);
    }

    public PackagedShop(Path checkout, Path directory, Map<String, String> environment) throws IOException {
        try (ServerSocket free = new ServerSocket(0)) {
            port = free.getLocalPort();
        }
        log = directory.resolve("shop.log");
        Path jar = Files.copy(checkout.resolve("app/target/hotcart.jar"), directory.resolve("hotcart.jar"));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder command = new ProcessBuilder(
                java,
                "-XX:TieredStopAtLevel=1",
                "-jar",
                jar.toString(),
                "--hotcart.warm-up.time=1s",
                "--server.port=" + port,
                "--server.address=127.0.0.1");
        command.environment().clear();
        command.environment().putAll(environment);
        process = command.directory(directory.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
    }

    String url() {
        return "http://127.0.0.1:" + port;
    }

    public Client visitor() {
        return new Client(_ -> url(), 0, Map.of(), "");
    }

    Client logIn(String email, String password) {
        Answer login = visitor()
                .post("/sessions", json("{'email':'%s','password':'%s'}", email, password))
                .expect(201);
        return visitor().as(login.text("/customerId"), login.text("/token"));
    }

    String log() throws IOException {
        return Files.readString(log);
    }

    void awaitLog(String text) {
        await().atMost(Duration.ofMinutes(2)).until(() -> log().contains(text) || !process.isAlive());
        assertThat(log).content(UTF_8).contains(text);
    }

    public void awaitReady() {
        awaitLog("Started HotcartApplication");
        await().atMost(Duration.ofMinutes(1))
                .ignoreException(IllegalStateException.class)
                .until(() -> visitor().getRoot("/actuator/health/readiness").status() == 200);
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().completeOnTimeout(process, 20, SECONDS).join().destroyForcibly();
    }
}
