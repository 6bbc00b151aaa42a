package dev.hotcart.infra.server;

import dev.hotcart.infra.InfraException;
import dev.hotcart.infra.process.Command;
import dev.hotcart.infra.process.Disk;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The source tree, which holds the server settings and what Maven has built. */
public final class Checkout {

    private Checkout() {}

    /** A JVM that sees this module and its optional dependencies. */
    public static Command java() {
        String dependencies = Disk.read(file("infra/launcher/target/classpath")).orElseThrow();
        String classpath = file("infra/launcher/target/classes") + File.pathSeparator + dependencies.strip();
        return Command.java().withEnvironment(Map.of("CLASSPATH", classpath)).with("-Dhotcart.root=" + root());
    }

    public static Path file(String relativePath) {
        Path file = root().resolve(relativePath);
        if (!Files.exists(file)) {
            throw new InfraException(file + " is missing: run mvn package -DskipTests.");
        }
        return file;
    }

    /** An IDE runs tests in a module's folder, without the property. */
    private static Path root() {
        Path start = Path.of(System.getProperty("hotcart.root", "")).toAbsolutePath();
        return Stream.iterate(start, Objects::nonNull, Path::getParent)
                .filter(directory -> Files.exists(directory.resolve("infra/launcher/pom.xml")))
                .findFirst()
                .orElseThrow(() -> new InfraException("Set -Dhotcart.root to the folder of Hotcart's sources."));
    }
}
