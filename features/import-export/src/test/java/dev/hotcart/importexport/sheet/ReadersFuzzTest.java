package dev.hotcart.importexport.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.catalog.Description;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Shop;
import dev.hotcart.common.csv.Row;
import dev.hotcart.common.csv.Sheet;
import dev.hotcart.common.csv.Unreadable;
import dev.hotcart.importexport.format.Cells;
import dev.hotcart.importexport.format.Format;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Currency;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Feeds the readers of HTML and CSV seeded, hostile input, in a JVM of their own with a small heap. */
class ReadersFuzzTest {
    private static final List<String> HTML = List.of(
            "<p>",
            "</p>",
            "x",
            "<b>",
            "</b>",
            "</a>",
            "<i>",
            "<table>",
            "<td>",
            "</table>",
            "<div>",
            "</div>",
            "<li>",
            "<svg>",
            "<select>",
            "<template>",
            "<nobr>",
            "<button>",
            "<!>",
            "&amp;",
            "<html a=1>");
    private static final List<String> CSV = List.of(
            ",",
            "\"",
            "\n",
            "\r",
            ";",
            "x",
            "1",
            "1e99",
            "variable",
            "variation",
            "a, b, c",
            "\u00a0",
            "'",
            "\\",
            "&#",
            ">",
            "<a><p>");
    private static final List<String> HEADERS = List.of(
            "Handle,Title,Body (HTML),Variant Price,Option1 Value,Type\n",
            "Type,SKU,Name,Regular price,Parent,Attribute 1 name,Attribute 1 value(s),Sale price,Date sale price ends,Categories\n",
            "Handle,SKU,Location,On hand\n");

    @TempDir
    Path folder;

    @Test
    void noInputFillsTheHeapOrHangsOrFailsWithoutACause() throws IOException, InterruptedException {
        Path log = folder.resolve("log");
        Process jvm = new ProcessBuilder(
                        ProcessHandle.current().info().command().orElseThrow(),
                        "-Xmx96m",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-cp",
                        System.getProperty("java.class.path"),
                        getClass().getName())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(jvm.waitFor(Duration.ofMinutes(3)) && jvm.exitValue() == 0)
                    .as(Files.readString(log))
                    .isTrue();
        } finally {
            jvm.destroyForcibly();
        }
    }

    public static void main(String[] arguments) throws IOException {
        for (int seed = 0; seed < 150; seed++) {
            System.out.print(seed + " ");
            RandomGenerator random = new SplittableRandom(seed);
            clean(openTags(random) + repeated(HTML, 64_000, random));
            read(HEADERS.get(seed % HEADERS.size()) + repeated(CSV, seed % 25 == 0 ? 3_000_000 : 5_000, random));
        }
    }

    private static void clean(String html) {
        try {
            Description.ofHtml(html);
        } catch (Problem refusal) {
            assertThat(refusal).hasMessageContaining("never closed");
        }
    }

    private static void read(String csv) throws IOException {
        Cells cells = new Cells(
                new Shop("", Currency.getInstance("USD"), ZoneOffset.UTC), Instant.EPOCH, _ -> {}, (_, _) -> {});
        Sheet sheet = new Sheet(new ByteArrayInputStream(csv.getBytes(UTF_8)), Format::isHeader, "");
        Format format = Format.of(sheet.header());
        for (int rows = 0; rows < 2_000; rows++) {
            try {
                Optional<Row> row = sheet.next();
                if (row.isEmpty()) {
                    return;
                }
                format.keyOf(row.get());
                format.read(List.of(row.get()), cells);
            } catch (Unreadable fault) {
                if (fault.getMessage().contains("2 million")) {
                    return;
                }
            }
        }
    }

    /** Tags that a parser reopens, with long attributes or with many. */
    private static String openTags(RandomGenerator random) {
        return Stream.of("a", "b", "i", "em", "font", "u")
                .limit(random.nextInt(7))
                .map(tag -> "<" + tag
                        + (random.nextBoolean()
                                ? " title=" + "a".repeat(random.nextInt(8_000))
                                : IntStream.range(0, 500)
                                        .mapToObj(i -> " a" + i)
                                        .collect(joining()))
                        + ">")
                .collect(joining("", "<p>", "x"));
    }

    private static String repeated(List<String> pieces, int length, RandomGenerator random) {
        String unit = random.ints(random.nextInt(1, 9), 0, pieces.size())
                .mapToObj(pieces::get)
                .collect(joining());
        return unit.repeat(length / unit.length());
    }
}
