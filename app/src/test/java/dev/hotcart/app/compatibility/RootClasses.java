package dev.hotcart.app.compatibility;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** The classes of the modules' root packages, as the bytes of one jar. */
final class RootClasses {

    /** Without loadtest, which no module uses, and which is therefore not on this classpath. */
    private static final Pattern ROOT_CLASS =
            Pattern.compile("(?!loadtest/)[^/]+/target/classes/(dev/hotcart/[^/]+/[^/]+\\.class)");

    private RootClasses() {}

    static byte[] builtIn(Path checkout) throws IOException {
        Map<String, byte[]> classes = new TreeMap<>();
        try (Stream<Path> files = Files.walk(checkout)) {
            for (Path file : files.toList()) {
                Matcher match = ROOT_CLASS.matcher(checkout.relativize(file).toString());
                if (match.matches()) {
                    classes.put(match.group(1), Files.readAllBytes(file));
                }
            }
        }
        return jarOf(classes);
    }

    /** Today's versions of a jar's classes, as far as they still exist. */
    static byte[] successorsOf(Path jar) throws IOException {
        Map<String, byte[]> classes = new TreeMap<>();
        try (ZipFile released = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(released.entries())) {
                try (InputStream today = RootClasses.class.getResourceAsStream("/" + entry.getName())) {
                    if (today != null) {
                        classes.put(entry.getName(), today.readAllBytes());
                    }
                }
            }
        }
        return jarOf(classes);
    }

    private static byte[] jarOf(Map<String, byte[]> classes) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream jar = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
                jar.putNextEntry(new ZipEntry(entry.getKey()));
                jar.write(entry.getValue());
            }
        }
        return bytes.toByteArray();
    }
}
