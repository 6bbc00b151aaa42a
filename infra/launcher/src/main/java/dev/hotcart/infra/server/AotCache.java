package dev.hotcart.infra.server;

import dev.hotcart.infra.process.Disk;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The JDK's ahead-of-time cache for one jar: the classes of a training run, already loaded and linked. It halves the time
 * to start. It lies beside the jar, and all stacks share it.
 */
record AotCache(Path jar) {
    /** None if there is no cache of this jar for this JDK. */
    List<String> flags() {
        return isCurrent() ? with("-XX:AOTCache=" + file(".aot")) : List.of();
    }

    /** @param trainingRun runs the jar to its end with these flags, and says whether that went well */
    void makeIfMissing(Predicate<List<String>> trainingRun) {
        Disk.locked(file(".aot.lock"), () -> {
            if (!isCurrent()) {
                // Running instances have the old one mapped, so it must not be written over.
                Disk.delete(file(".aot"));
                if (trainingRun.test(with("-XX:AOTCacheOutput=" + file(".aot")))) {
                    Disk.write(file(".aot.source"), source());
                }
            }
            return this;
        });
    }

    /**
     * JDK 25 confuses some of the call adapters that it caches, and warns of that at each start. Code compiled from the
     * training run's method profiles stays at half speed for good (JDK-8386852).
     */
    private static List<String> with(String flag) {
        return List.of(flag, "-XX:+UnlockDiagnosticVMOptions", "-XX:-AOTAdapterCaching", "-XX:-AOTReplayTraining");
    }

    private boolean isCurrent() {
        return Files.exists(file(".aot")) && Disk.read(file(".aot.source")).equals(Optional.of(source()));
    }

    private String source() {
        return jar.toFile().lastModified() + " " + Runtime.version();
    }

    private Path file(String suffix) {
        return jar.resolveSibling(jar.getFileName() + suffix);
    }
}
