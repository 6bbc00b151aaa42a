package dev.hotcart.app.console;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Starts an installed browser. Given both programs, Selenium downloads nothing. */
final class Chromium {

    private Chromium() {}

    static ChromeDriver startOrSkipTest() {
        File browser = find("HOTCART_CHROMIUM", "chromium", "chromium-browser", "google-chrome");
        File driver = find("HOTCART_CHROMEDRIVER", "chromedriver");
        ChromeOptions options = new ChromeOptions()
                .setBinary(browser)
                .addArguments(
                        "--headless",
                        "--window-size=1280,900",
                        "--lang=en-US",
                        "--no-proxy-server",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                        "--disable-gpu",
                        "--disable-quic",
                        "--disable-dev-shm-usage",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync");
        if (System.getProperty("user.name").equals("root")) {
            // Chromium refuses to start as root with its sandbox.
            options.addArguments("--no-sandbox");
        }
        options.setCapability(ChromeOptions.LOGGING_PREFS, Map.of("browser", "SEVERE"));
        return new ChromeDriver(
                new ChromeDriverService.Builder().usingDriverExecutable(driver).build(), options);
    }

    private static File find(String variable, String... names) {
        return Optional.ofNullable(System.getenv(variable))
                .map(File::new)
                .or(() -> Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
                        .filter(File::canExecute)
                        .findFirst())
                .orElseGet(() -> {
                    String reason = "Skipped a browser test: put %s on PATH, or set %s.".formatted(names[0], variable);
                    // Maven counts skipped tests but does not say why.
                    System.err.println(reason);
                    return abort(reason);
                });
    }
}
