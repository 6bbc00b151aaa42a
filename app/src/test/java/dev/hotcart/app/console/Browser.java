package dev.hotcart.app.console;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Client;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import org.awaitility.core.ThrowingRunnable;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;

/** A tab, and what a person does in it. While a dialog is open, only its controls are in reach. */
final class Browser {

    /** Not the shop's, so that a time in UTC stands out. */
    static final ZoneId ZONE = ZoneId.of("Asia/Tokyo");

    private static final String SCOPE = "(document.querySelector('dialog[open]') ?? document.querySelector('main'))";

    private final ChromeDriver driver;
    private final Keyboard keyboard;
    private final String shopUrl;
    private boolean isByKeyboard;

    Browser(ChromeDriver driver, String shopUrl) {
        this.driver = driver;
        this.keyboard = new Keyboard(driver);
        this.shopUrl = shopUrl;
        driver.executeCdpCommand("Emulation.setTimezoneOverride", Map.of("timezoneId", ZONE.getId()));
        Screen.DESKTOP.emulate(driver, "light");
    }

    ChromeDriver driver() {
        return driver;
    }

    /** From now on, each control is reached with Tab. */
    void putTheMouseAway() {
        isByKeyboard = true;
    }

    /** @param page an address of the console, as in {@code /cart} */
    void open(String page) {
        if (requireNonNull(driver.getCurrentUrl()).startsWith(shopUrl)) {
            // Quicker than loading the console again.
            run("location.hash = arguments[0]", page);
        } else {
            driver.get(shopUrl + "/#" + page);
        }
    }

    /** Skips the login form, and the address form as only the demo allows. */
    void openAs(Client user, String page) {
        logInAs(user);
        run("return import('/console/checkout/choices.js').then(({ choose }) => choose({ isDelivered: false }))");
        open(page);
    }

    /** As in a tab that has just been opened. */
    void openAfresh(Client user, String page) {
        open("/login");
        run("sessionStorage.clear(); localStorage.clear()");
        driver.navigate().refresh();
        logInAs(user);
        open(page);
    }

    /** From now on, the contents of each file that the page saves are in {@link #savedFile}. */
    void keepFiles() {
        run(
                "HTMLAnchorElement.prototype.click = () => {}; URL.createObjectURL = (blob) => (window.saved = blob, 'blob:')");
    }

    String savedFile() {
        return (String) await().until(() -> run("return window.saved?.text()"), text -> text != null);
    }

    String valueOf(String name) {
        return String.valueOf(field(name).getDomProperty("value"));
    }

    private void logInAs(Client user) {
        open("/nowhere");
        run(
                """
                const [token, account] = arguments;
                return import("/console/lib/session.js").then(({ session }) => session.set({ token, account: JSON.parse(account) }));
                """,
                requireNonNull(user.headers().get("Authorization")).replace("Bearer ", ""),
                user.get("/me").expect(200).body());
    }

    /** The link, button or checkbox with this text or label. */
    WebElement control(String name) {
        return await(name).until(() -> (WebElement) run("""
                const names = (control) => [control.ariaLabel, control.textContent, control.querySelector("h2")?.textContent];
                const found = [...%s.querySelectorAll("a, button, label:is(.chip, .choice), .check label")]
                  .find((control) => names(control).includes(arguments[0]));
                return found?.matches("[aria-busy]") ? null : found;
                """.formatted(SCOPE), name), found -> found != null);
    }

    void press(String name) {
        eventually(() -> {
            WebElement control = control(name);
            // The console ignores a click that follows another too closely, and a test is that quick.
            run("window.missed = true; arguments[0].addEventListener('click', () => (window.missed = false))", control);
            if (!isByKeyboard) {
                control.click();
            } else if (run("return arguments[0].control", control) instanceof WebElement checkbox) {
                keyboard.tabTo(checkbox);
                keyboard.press(Keys.SPACE);
                return;
            } else {
                keyboard.tabTo(control);
                keyboard.press(Keys.ENTER);
            }
            assertThat(run("return window.missed")).as("missed %s", name).isNotEqualTo(true);
        });
    }

    /** Presses a dialog's button, and waits for it to close. */
    void confirm(String name) {
        press(name);
        seesNo("dialog");
    }

    WebElement field(String name) {
        return await(name)
                .until(
                        () -> (WebElement)
                                run("return %s.querySelector(`[name='${arguments[0]}']`)".formatted(SCOPE), name),
                        found -> found != null);
    }

    /** Replaces a field's text, or picks the option that begins so. */
    void type(String name, String text) {
        eventually(() -> {
            WebElement field = field(name);
            if (isByKeyboard) {
                keyboard.tabTo(field);
            }
            boolean hasText = Boolean.TRUE.equals(
                    run("return arguments[0].matches('input, textarea') && arguments[0].value !== ''", field));
            field.sendKeys(hasText ? Keys.chord(Keys.CONTROL, "a") + text : text);
        });
    }

    void type(String name, Instant time) {
        String keys = DateTimeFormatter.ofPattern("MMddyyyy hhmma", Locale.US).format(time.atZone(ZONE));
        // A year of four digits is complete, so the field moves on by itself.
        type(name, keys.replace(" ", "").replace("M", ""));
    }

    void sees(String selector, String... texts) {
        eventually(() -> assertThat(text(selector)).contains(texts));
    }

    void seesNo(String selector) {
        eventually(() -> assertThat(driver.findElements(By.cssSelector(selector)))
                .extracting(WebElement::getText)
                .isEmpty());
    }

    /** With each run of white space as one space. */
    String text(String selector) {
        return driver.findElement(By.cssSelector(selector)).getText().replaceAll("[\\s\\p{Z}]+", " ");
    }

    /** The id at the end of the address, once that is below {@code path}. */
    String idAt(String path) {
        eventually(() -> assertThat(driver.getCurrentUrl()).matches(".*" + path + "/\\d+"));
        return requireNonNull(driver.getCurrentUrl()).replaceFirst(".*/", "");
    }

    @Nullable
    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    /** The page may not have drawn an element yet, or may just have replaced it. */
    void eventually(ThrowingRunnable step) {
        await().ignoreExceptionsInstanceOf(WebDriverException.class).untilAsserted(step);
    }
}
