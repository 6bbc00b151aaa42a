package dev.hotcart.app.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.TestShop;
import org.awaitility.core.ThrowingRunnable;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.JavascriptExecutor;
import org.openqa.selenium.WebDriver;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** A new tab for each test. Any script error or breach of the Content-Security-Policy fails the test. */
final class Browser implements BeforeEachCallback, AfterEachCallback, AfterAllCallback {

    private @Nullable WebDriver driver;

    @Override
    public void beforeEach(ExtensionContext context) {
        if (driver == null) {
            driver = Chromium.startOrSkipTest();
        }
        driver.switchTo().newWindow(WindowType.TAB);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (driver != null) {
            var errors = driver.manage().logs().get(LogType.BROWSER).getAll();
            driver.get("about:blank");
            assertThat(errors)
                    .extracting(LogEntry::getMessage)
                    .as("errors other than the API's refusals")
                    .allMatch(message -> message.matches("\\S+/api/v1/\\S+ - Failed to load resource.*"));
        }
    }

    @Override
    public void afterAll(ExtensionContext context) {
        if (driver != null) {
            driver.quit();
        }
    }

    void open(String path) {
        driver.get(TestShop.shared().visitor().urls().apply(0) + path);
    }

    /** Presses the link or button with this text. */
    void press(String text) {
        By control = By.xpath("//main//*[self::a or self::button][contains(., '%s')]".formatted(text));
        eventually(() -> driver.findElement(control).click());
    }

    void type(String fieldName, String text) {
        eventually(() -> {
            WebElement field = driver.findElement(By.name(fieldName));
            field.clear();
            field.sendKeys(text);
        });
    }

    void sees(String selector, String... texts) {
        eventually(() -> assertThat(text(selector)).contains(texts));
    }

    /** With each run of white space as one space. */
    String text(String selector) {
        return driver.findElement(By.cssSelector(selector)).getText().replaceAll("\\s+", " ");
    }

    String address() {
        return driver.getCurrentUrl();
    }

    void run(String script) {
        ((JavascriptExecutor) driver).executeScript(script);
    }

    /** The page may not have drawn an element yet, or may just have replaced it. */
    void eventually(ThrowingRunnable step) {
        await().ignoreExceptionsInstanceOf(WebDriverException.class).untilAsserted(step);
    }
}
