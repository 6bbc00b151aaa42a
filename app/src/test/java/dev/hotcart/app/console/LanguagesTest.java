package dev.hotcart.app.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/** Each language has every text of the storefront and the mails, and no other. */
class LanguagesTest {
    private static final String VALUE = "\\$\\{(?:[^{}]|\\{[^{}]*})*+}";
    private static final Pattern IN_SCRIPT = Pattern.compile("(?<![\\w$`.'\"/-])t`((?:" + VALUE + "|[^`])*+)`");
    private static final Pattern IN_MAIL = Pattern.compile("\\{\\{#t}}(.*?)\\{\\{/t}}");
    private static final Pattern IN_JAVA = Pattern.compile("fill\\(\"([^\"]+)\"");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{+[^{}]*}+");

    static List<Path> languages() throws IOException {
        return filesIn("app/src/main/resources/static/languages");
    }

    @ParameterizedTest
    @MethodSource("languages")
    void noTextIsMissingOrLeftOver(Path language) throws IOException {
        Map<String, String> texts = JsonMapper.shared().readValue(language, new TypeReference<>() {});
        Set<String> english = new TreeSet<>();
        english.addAll(marked("features/console/src/main/resources/static/console", IN_SCRIPT));
        english.addAll(marked("features/notification/src/main/resources/mail", IN_MAIL));
        english.addAll(marked("features/notification/src/main/java", IN_JAVA));

        assertThat(english.stream().filter(text -> !texts.containsKey(text)))
                .as("missing")
                .isEmpty();
        assertThat(texts.keySet().stream().filter(text -> !english.contains(text)))
                .as("left over")
                .isEmpty();
        texts.forEach((key, text) -> assertThat(placeholdersOf(text)).as(text).isEqualTo(placeholdersOf(key)));
    }

    private static List<String> marked(String folder, Pattern mark) throws IOException {
        List<String> texts = new ArrayList<>();
        for (Path file : filesIn(folder)) {
            mark.matcher(Files.readString(file)).results().forEach(found -> {
                AtomicInteger values = new AtomicInteger();
                texts.add(Pattern.compile(VALUE)
                        .matcher(found.group(1))
                        .replaceAll(_ -> "{" + values.getAndIncrement() + "}"));
            });
        }
        return texts;
    }

    private static List<String> placeholdersOf(String text) {
        return PLACEHOLDER
                .matcher(text)
                .results()
                .map(found -> found.group())
                .sorted()
                .toList();
    }

    private static List<Path> filesIn(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(Project.ROOT.resolve(folder))) {
            return files.filter(Files::isRegularFile).toList();
        }
    }
}
