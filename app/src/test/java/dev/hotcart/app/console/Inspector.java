package dev.hotcart.app.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.springframework.core.io.ClassPathResource;

/**
 * Collects what axe-core finds serious, and pages that are wider than their window. With {@code -Dhotcart.screenshots=DIR},
 * it looks at all four views and saves them.
 */
final class Inspector {

    private record View(Screen screen, String colours) {}

    private static final String FOLDER = System.getProperty("hotcart.screenshots", "");
    private static final List<View> VIEWS = List.of(
            new View(Screen.PHONE, "dark"),
            new View(Screen.DESKTOP, "light"),
            new View(Screen.PHONE, "light"),
            new View(Screen.DESKTOP, "dark"));

    private static final String CHECK = """
            const { scrollWidth, clientWidth } = document.documentElement;
            return axe.run({ resultTypes: ["violations"], preload: false }).then(({ violations }) => violations
              .filter(({ impact }) => impact === "serious" || impact === "critical")
              .map(({ id, nodes }) => `${id} at ${nodes[0].html}: ${nodes[0].failureSummary}`)
              .concat(scrollWidth > clientWidth ? ["wider than the window"] : []));
            """;

    private final Browser browser;
    private final List<String> findings = new ArrayList<>();

    Inspector(Browser browser) {
        this.browser = browser;
    }

    /** Waits for the page to show this text, and to have loaded all else. */
    void inspect(String name, String text) throws IOException {
        browser.sees("body", text);
        browser.seesNo(".loading, [aria-busy]");
        if (Boolean.FALSE.equals(browser.run("return 'axe' in window"))) {
            browser.run(new ClassPathResource("axe.min.js").getContentAsString(UTF_8));
        }
        for (View view : FOLDER.isEmpty() ? VIEWS.subList(0, 2) : VIEWS) {
            String label = "%s-%s-%s".formatted(name, view.screen(), view.colours());
            view.screen().emulate(browser.driver(), view.colours());
            ((List<?>) requireNonNull(browser.run(CHECK))).forEach(finding -> findings.add(label + ": " + finding));
            if (!FOLDER.isEmpty()) {
                save(Files.createDirectories(Path.of(FOLDER)).resolve(label + ".png"));
            }
        }
    }

    List<String> findings() {
        return findings;
    }

    private void save(Path file) throws IOException {
        Object page = requireNonNull(browser.run(
                "return { x: 0, y: 0, scale: 1, width: innerWidth, height: document.documentElement.scrollHeight }"));
        Map<String, Object> shot = browser.driver()
                .executeCdpCommand("Page.captureScreenshot", Map.of("clip", page, "captureBeyondViewport", true));
        Files.write(file, Base64.getDecoder().decode((String) shot.get("data")));
    }
}
