package dev.hotcart.app.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestShop;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Each test has a new tab of one browser. A script error or a breach of the Content-Security-Policy fails it. */
abstract class InBrowser {

    private static @Nullable ChromeDriver shared;

    private final ChromeDriver driver = sharedDriver();
    private final String firstTab = driver.getWindowHandle();

    final TestShop shop;
    final Browser browser;
    final Network network;

    @RegisterExtension
    final TestExecutionExceptionHandler showThePage = (_, failure) -> {
        failure.addSuppressed(new AssertionError(driver.getCurrentUrl() + " showed: "
                + driver.executeScript("return document.body.innerText.slice(0, 1500).replaceAll('\\n', ' ')")));
        throw failure;
    };

    /** @param settings for a shop other than the shared one */
    InBrowser(String... settings) {
        shop = TestShop.with(settings);
        driver.switchTo().newWindow(WindowType.TAB);
        browser = new Browser(driver, shop.visitor().urls().apply(0));
        network = new Network(browser);
    }

    @AfterEach
    void closeTheTab() {
        var errors = driver.manage().logs().get(LogType.BROWSER).getAll();
        // The next tab would share a cart and a language with this one.
        driver.executeCdpCommand(
                "Storage.clearDataForOrigin",
                Map.of("origin", shop.visitor().urls().apply(0), "storageTypes", "local_storage"));
        driver.close();
        driver.switchTo().window(firstTab);
        assertThat(errors)
                .extracting(LogEntry::getMessage)
                .as("errors other than the API's refusals")
                .allMatch(message -> message.matches("\\S+/api/v1/\\S+ - Failed to load resource.*"));
    }

    private static synchronized ChromeDriver sharedDriver() {
        if (shared == null) {
            shared = Chromium.startOrSkipTest();
            Runtime.getRuntime().addShutdownHook(new Thread(shared::quit));
        }
        return shared;
    }
}
