package dev.hotcart.infra.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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

    private void spawnScript(String setUp) {
        String script = setUp + "\ntouch ready; while true; do sleep 0.1; done";
        daemon.spawn(Command.of("bash", "-c", script, daemon.directory()));
        daemon.awaitReady(() -> Files.exists(daemon.directory().resolve("ready")), LIMIT);
    }
}
