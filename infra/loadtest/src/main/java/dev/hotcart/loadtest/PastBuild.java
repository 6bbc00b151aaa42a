package dev.hotcart.loadtest;

import dev.hotcart.infra.Stack;
import dev.hotcart.infra.process.Command;
import dev.hotcart.infra.process.Disk;
import dev.hotcart.infra.server.Checkout;
import dev.hotcart.infra.server.Shop;
import java.nio.file.Files;
import java.nio.file.Path;

/** The shop as it was at a commit of this checkout's history. It is built once, and kept under HOTCART_HOME. */
public record PastBuild(String commit) {

    /** @param revision as Git names it: a hash, a tag or a branch */
    public static PastBuild of(String revision) {
        var found = git("rev-parse", "--verify", "--quiet", "--short", "--end-of-options", revision + "^{commit}")
                .tryRun();
        if (!found.succeeded()) {
            throw new LoadTestException(
                    "This checkout has no commit '%s'. If it is a shallow clone, run git fetch --unshallow."
                            .formatted(revision));
        }
        return new PastBuild(found.output().strip());
    }

    /** Has the stack's instances start from this build. */
    public void pinIn(Stack stack) {
        stack.instances().forEach(instance -> {
            Disk.createDirectories(instance.directory());
            Disk.copy(jar(), instance.directory().resolve(Shop.PINNED_JAR));
        });
    }

    private Path jar() {
        Path sources = Target.home().resolve("build-" + commit);
        Path jar = sources.resolve("hotcart.jar");
        if (!Files.exists(jar)) {
            System.out.printf("%nBuilding %s%n", commit);
            Disk.delete(sources);
            Disk.createDirectories(sources);
            Path archive = sources.resolve("sources.tar");
            git("archive", "--output", archive, commit).run();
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

    private static Command git(Object... arguments) {
        return Command.of("git", "-C", Checkout.file("")).with(arguments);
    }
}
