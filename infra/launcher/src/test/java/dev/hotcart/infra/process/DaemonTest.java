package dev.hotcart.infra.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DaemonTest {

    private static final Duration LIMIT = Duration.ofSeconds(30);

    private Daemon daemon;

    @BeforeEach
    void useAFolderThatAShellWouldMisread(@TempDir Path temp) throws IOException {
        daemon = new Daemon(Files.createDirectory(temp.resolve("it's a $folder; \"really\"")));
    }

    @AfterEach
    void kill() {
        daemon.kill();
    }

    @Test
    void aProcessIsFoundAgainByItsFolderAlone() {
        spawnScript("");

        assertThat(new Daemon(daemon.directory()).find()).isPresent();
    }

    @Test
    void aFrozenProcessStillGetsToEndGracefully() {
        spawnScript("trap 'touch finished; exit' TERM");
        daemon.signal("STOP");

        daemon.stop();

        assertThat(daemon.find()).isEmpty();
        assertThat(daemon.directory().resolve("finished")).exists();
    }

    @Test
    void aRecycledPidIsNeverSignalled() throws Exception {
        spawnScript("");
        daemon.kill();
        Process stranger = new ProcessBuilder("cat").start();
        Files.writeString(daemon.directory().resolve("pid"), stranger.pid() + "\n");

        assertThat(daemon.find()).isEmpty();
        daemon.stop();

        stranger.getOutputStream().close();
        assertThat(stranger.waitFor()).as("exit code").isZero();
    }

    @Test
    void aProcessThatEndsWhileStartingIsReportedWithItsLastWords() {
        daemon.spawn(
                Command.of("bash", "-c", "echo disk is full; yes '  at a.Frame' | head -n 50", daemon.directory()));

        assertThatThrownBy(() -> daemon.awaitReady(() -> false, LIMIT))
                .hasMessageContainingAll("ended while starting", "output.log", "disk is full");
    }

    @ParameterizedTest
    @ValueSource(strings = {"while :; do :; done", "while echo working; do sleep 0.05; done"})
    void aProcessThatIsStillAtWorkGetsMoreTime(String work) {
        daemon.spawn(Command.of("bash", "-c", work, daemon.directory()));
        Instant readyAt = Instant.now().plusSeconds(1);

        daemon.awaitReady(() -> Instant.now().isAfter(readyAt), Duration.ofMillis(400));

        assertThat(Instant.now()).isAfter(readyAt);
    }

    @Test
    void aProcessThatDoesNothingIsGivenUpOnEarly() {
        spawnScript("");
        daemon.signal("STOP");

        assertThatThrownBy(() -> daemon.awaitReady(() -> false, Duration.ofSeconds(1)))
                .hasMessageContaining("is not ready after 1 s");
    }

    @Test
    void aProcessThatWorksForEverIsGivenUpOnInTheEnd() {
        daemon.spawn(Command.of("bash", "-c", "while :; do :; done", daemon.directory()));

        assertThatThrownBy(() -> daemon.awaitReady(() -> false, Duration.ofMillis(50)))
                .hasMessageContaining("is not ready after");
    }

    private void spawnScript(String setUp) {
        String script = setUp + "\ntouch ready; while true; do sleep 0.1; done";
        daemon.spawn(Command.of("bash", "-c", script, daemon.directory()));
        daemon.awaitReady(() -> Files.exists(daemon.directory().resolve("ready")), LIMIT);
    }
}
