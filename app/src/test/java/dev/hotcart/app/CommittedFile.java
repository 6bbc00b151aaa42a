package dev.hotcart.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A generated file that is kept in the repository. */
final class CommittedFile {

    private CommittedFile() {}

    static void assertHolds(String path, String generated) throws IOException {
        Path file = Project.ROOT.resolve(path);
        if (Boolean.getBoolean("hotcart.docs.update")) {
            Files.writeString(file, generated);
        }
        assertThat(Files.readString(file))
                .withFailMessage("%s is out of date. Run the test again with -Dhotcart.docs.update=true", path)
                .isEqualTo(generated);
    }
}
