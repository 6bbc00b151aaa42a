package dev.hotcart.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the guide and CONTRIBUTING.md quote of the code is still there. */
class GuideTest {
    /** The last link before a block of code names its file. */
    private static final Pattern EXCERPT =
            Pattern.compile("]\\(([^)]+)\\)[^\\[`]*:\\n\\n```(?:java|lua|sql)\\n([^`]*)```");

    private static final Pattern TEST = Pattern.compile("`(\\w+)` in\\s+\\[\\w+Test]\\(([^)]+)\\)");

    @Test
    void eachExcerptIsInItsFile() throws IOException {
        List<String> missing = new ArrayList<>();
        int excerpts = 0;
        for (Path page : pages()) {
            for (MatchResult excerpt :
                    EXCERPT.matcher(Files.readString(page)).results().toList()) {
                String source = withoutSpaces(Files.readString(page.resolveSibling(excerpt.group(1))));
                Stream.of(excerpt.group(2).split("\n\\.\\.\\.\n", -1))
                        .filter(part -> !source.contains(withoutSpaces(part)))
                        .forEach(missing::add);
                excerpts++;
            }
        }

        assertThat(excerpts).isGreaterThan(10);
        assertThat(missing).isEmpty();
    }

    @Test
    void eachTestThatIsNamedExists() throws IOException {
        int named = 0;
        for (Path page : pages()) {
            for (MatchResult test :
                    TEST.matcher(Files.readString(page)).results().toList()) {
                assertThat(page.resolveSibling(test.group(2))).content(UTF_8).contains("void " + test.group(1) + "(");
                named++;
            }
        }

        assertThat(named).isGreaterThan(10);
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> guide = Files.list(Project.ROOT.resolve("docs/guide"))) {
            return Stream.concat(guide, Stream.of(Project.ROOT.resolve("CONTRIBUTING.md")))
                    .toList();
        }
    }

    private static String withoutSpaces(String code) {
        return code.replaceAll("\\s", "");
    }
}
