package dev.hotcart.app;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Project;
import dev.hotcart.testkit.TestShop;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DocsTest {

    private static final String DOCUMENTED_URL = "http://127.0.0.1:8080";
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]*))?\\)");
    private static final Pattern CURL_BLOCK = Pattern.compile("```sh\\n([^`]*curl [^`]*)```");
    private static final Pattern SHELL_BLOCK = Pattern.compile("```sh\\n([^`]*)```");
    private static final Pattern VARIABLE = Pattern.compile("(?m)^@(\\w+) = (.*)$");
    private static final Pattern REFERENCE = Pattern.compile("\\{\\{(.+?)}}");

    @TempDir
    Path folder;

    @Test
    void everyLinkLeadsToAFileAndItsHeading() throws IOException {
        List<Path> pages;
        try (Stream<Path> top = Files.list(Project.ROOT);
                Stream<Path> docs = Files.walk(Project.ROOT.resolve("docs"))) {
            pages = Stream.concat(top, docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .toList();
        }

        assertThat(pages)
                .hasSizeGreaterThan(10)
                .allSatisfy(page -> assertThat(
                                LINK.matcher(Files.readString(page)).results())
                        .allSatisfy(link -> {
                            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                            assertThat(target).exists();
                            if (link.group(2) != null) {
                                assertThat(anchorsOf(target)).contains(link.group(2));
                            }
                        }));
    }

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "README.zh-CN.md"})
    void theReadmesCurlJourneyEndsInAPaidOrder(String readme) throws Exception {
        String script = CURL_BLOCK
                .matcher(Files.readString(Project.ROOT.resolve(readme)))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);

        assertThat(outputOf(script)).contains("\"status\":\"PAID\"");
    }

    @Test
    void theWalkThroughEndsInADrawWithOnePaidWinner() throws Exception {
        String script = SHELL_BLOCK
                .matcher(Files.readString(Project.ROOT.resolve("docs/walkthrough.md")))
                .results()
                .map(block -> block.group(1))
                .collect(joining());

        assertThat(outputOf(script)).contains("\"entries\":2", "\"winners\":1", "\"paid\":1");
    }

    @Test
    void everyRequestOfTheHttpJourneySucceeds() throws IOException {
        Client client = TestShop.shared().visitor();
        String[] parts = Files.readString(Project.ROOT.resolve("docs/journey.http"))
                .replace(DOCUMENTED_URL, client.urls().apply(0))
                .split("(?m)^###.*\\n", -1);
        Map<String, String> values = VARIABLE.matcher(parts[0])
                .results()
                .collect(toMap(variable -> variable.group(1), variable -> variable.group(2)));

        assertThat(List.of(parts).subList(1, parts.length))
                .hasSizeGreaterThan(10)
                .allSatisfy(part -> {
                    Answer answer = client.send(
                            toRequest(REFERENCE.matcher(part).replaceAll(reference -> values.get(reference.group(1)))));
                    assertThat(answer.status()).as("%s", answer).isIn(200, 201);
                    part.lines()
                            .filter(line -> line.startsWith("# @name "))
                            .forEach(line -> List.of("id", "token")
                                    .forEach(field -> values.put(
                                            line.substring("# @name ".length()) + ".response.body.$." + field,
                                            answer.text("/" + field))));
                });
    }

    private String outputOf(String script) throws IOException, InterruptedException {
        Path output = folder.resolve("output");
        Process bash = new ProcessBuilder(
                        "bash",
                        "-ec",
                        script.replace(
                                DOCUMENTED_URL,
                                TestShop.shared().visitor().urls().apply(0)))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(bash.waitFor(Duration.ofMinutes(2)) && bash.exitValue() == 0)
                    .as(Files.readString(output))
                    .isTrue();
            return Files.readString(output);
        } finally {
            bash.destroy();
        }
    }

    private static HttpRequest toRequest(String text) {
        String[] headAndBody = (text + "\n").split("\n\n", 2);
        List<String> head =
                headAndBody[0].lines().filter(line -> !line.startsWith("#")).toList();
        String[] methodAndUrl = head.getFirst().split(" ", 2);
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(methodAndUrl[1]))
                .method(methodAndUrl[0], HttpRequest.BodyPublishers.ofString(headAndBody[1].strip()));
        head.stream().skip(1).forEach(header -> request.headers(header.split(": ", 2)));
        return request.build();
    }

    private static List<String> anchorsOf(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(heading -> heading.replaceAll("[^\\p{L}\\d -]", "")
                        .strip()
                        .toLowerCase(Locale.ROOT)
                        .replace(' ', '-'))
                .toList();
    }
}
