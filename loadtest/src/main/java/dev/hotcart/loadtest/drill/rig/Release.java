package dev.hotcart.loadtest.drill.rig;

import dev.hotcart.infra.process.Command;
import dev.hotcart.infra.process.Disk;
import dev.hotcart.infra.server.Checkout;
import dev.hotcart.loadtest.LoadTestException;
import dev.hotcart.loadtest.Target;
import java.nio.file.Files;
import java.nio.file.Path;

/** The last release, built from this checkout's history. */
final class Release {
    private static final String COMMIT = "e6b4acb";

    private Release() {}

    /** Built once, and kept under HOTCART_HOME. */
    static Path jar() {
        Path sources = Target.home().resolve("release-" + COMMIT);
        Path jar = sources.resolve("hotcart.jar");
        if (!Files.exists(jar)) {
            System.out.printf("%nBuilding the release, %s%n", COMMIT);
            Disk.delete(sources);
            Disk.createDirectories(sources);
            Path archive = sources.resolve("sources.tar");
            if (!Command.of("git", "-C", Checkout.file(""), "archive", "--output", archive, COMMIT)
                    .tryRun()
                    .succeeded()) {
                throw new LoadTestException(
                        "This checkout lacks the commit %s: run git fetch --unshallow.".formatted(COMMIT));
            }
            Command.of("tar", "-xf", archive, "-C", sources).run();
            Command.of(
                            "mvn",
                            "--batch-mode",
                            "--quiet",
                            "--file",
                            sources,
                            "--projects",
                            "app",
                            "--also-make",
                            "package")
                    .with("-Dmaven.test.skip", "-Derrorprone.flags=-XepDisableAllChecks", "-Dnullaway.flags=")
                    .run();
            Disk.move(sources.resolve("app/target/hotcart.jar"), jar);
        }
        return jar;
    }
}
