package dev.hotcart.app.compatibility;

import dev.hotcart.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The folder of fixtures that {@link FormatRecorder} made from one release. */
record Format(String name) {

    private static final Path FOLDERS = Project.ROOT.resolve("app/src/test/formats");

    static List<Format> all() throws IOException {
        try (Stream<Path> folders = Files.list(FOLDERS)) {
            return folders.filter(Files::isDirectory)
                    .sorted()
                    .map(folder -> new Format(folder.getFileName().toString()))
                    .toList();
        }
    }

    Path folder() {
        return FOLDERS.resolve(name);
    }

    Path openApi() {
        return folder().resolve("openapi.json");
    }

    Path mysql() {
        return folder().resolve("mysql.sql");
    }

    Path redis() {
        return folder().resolve("redis.jsonl");
    }

    Path kafka() {
        return folder().resolve("kafka.jsonl");
    }

    Path notes() {
        return folder().resolve("notes.json");
    }

    @Override
    public String toString() {
        return name;
    }
}
