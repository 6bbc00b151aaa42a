package dev.hotcart.infra.process;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.hotcart.infra.InfraException;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Supplier;

/** File operations whose failures name the file. */
public final class Disk {

    private Disk() {}

    /** Only the owner may enter them, as they hold passwords. */
    public static void createDirectories(Path directory) {
        var ownerOnly = PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"));
        attempt("create", directory, () -> Files.createDirectories(directory, ownerOnly));
    }

    public static List<Path> subdirectories(Path directory) {
        if (!Files.isDirectory(directory)) {
            return List.of();
        }
        return attempt("list", directory, () -> {
            try (var children = Files.list(directory)) {
                return children.filter(Files::isDirectory).sorted().toList();
            }
        });
    }

    /** Empty if there is no such file. */
    public static Optional<String> read(Path file) {
        return attempt("read", file, () -> {
            try {
                return Optional.of(new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
            } catch (NoSuchFileException absent) {
                return Optional.empty();
            }
        });
    }

    /** A reader sees the old text or the new one, never a part. Only the owner may read it. */
    public static void write(Path file, String text) {
        Path folder = file.resolveSibling(".");
        move(attempt("write", file, () -> Files.writeString(Files.createTempFile(folder, "", ".draft"), text)), file);
    }

    public static Properties readProperties(Path file) {
        return attempt("read", file, () -> {
            var properties = new Properties();
            properties.load(new StringReader(read(file).orElse("")));
            return properties;
        });
    }

    public static void writeProperties(Path file, Properties properties) {
        write(file, attempt("write", file, () -> {
            var text = new StringWriter();
            properties.store(text, null);
            return text.toString();
        }));
    }

    public static void copy(Path source, Path target) {
        attempt("copy", source, () -> Files.copy(source, target, REPLACE_EXISTING));
    }

    public static void move(Path source, Path target) {
        attempt("move", source, () -> Files.move(source, target, ATOMIC_MOVE));
    }

    /** Deletes a file, or a folder with all in it, if it exists. */
    public static void delete(Path path) {
        if (Files.exists(path)) {
            List<Path> childrenFirst = attempt("list", path, () -> {
                try (var tree = Files.walk(path)) {
                    return tree.sorted(Comparator.reverseOrder()).toList();
                }
            });
            childrenFirst.forEach(file -> attempt("delete", file, () -> Files.deleteIfExists(file)));
        }
    }

    /** Runs the work while no other process runs any under the same lock file. */
    public static <T> T locked(Path lockFile, Supplier<T> work) {
        return attempt("lock", lockFile, () -> {
            try (var channel = FileChannel.open(lockFile, CREATE, WRITE);
                    var _ = channel.lock()) {
                return work.get();
            }
        });
    }

    private static <T> T attempt(String verb, Path path, Operation<T> operation) {
        try {
            return operation.run();
        } catch (IOException e) {
            throw new InfraException("Cannot %s %s (%s).".formatted(verb, path, e), e);
        }
    }

    private interface Operation<T> {
        T run() throws IOException;
    }
}
