package dev.hotcart.app.console;

import static org.assertj.core.api.Assertions.assertThat;

import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;

/** Real key presses, which go wherever the focus is. */
record Keyboard(ChromeDriver driver) {

    private static final int MAX_ROUNDS = 30;

    /** The fewest presses of Tab that could reach the target; negative if it lies behind. */
    private static final String DISTANCE = """
            const [target] = arguments, from = document.activeElement;
            if (from === target) return 0;
            const follows = (one, other) => one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING;
            const [first, last, sign] = follows(from, target) ? [from, target, 1] : [target, from, -1];
            const stops = [...document.querySelectorAll("a, button, select, textarea, input:not([type=radio])")];
            return sign * (1 + stops.filter((stop) => follows(first, stop) && follows(stop, last)).length);
            """;

    void tabTo(WebElement target) {
        for (int round = 0; round < MAX_ROUNDS; round++) {
            int distance = ((Number) driver.executeScript(DISTANCE, target)).intValue();
            if (distance == 0) {
                return;
            }
            String tabs = Keys.TAB.toString().repeat(Math.abs(distance));
            if (distance > 0) {
                press(tabs);
            } else {
                pressWith(Keys.SHIFT, tabs);
            }
        }
        assertThat(driver.switchTo().activeElement()).as("what Tab reaches").isEqualTo(target);
    }

    void press(CharSequence keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    void pressWith(Keys modifier, CharSequence keys) {
        new Actions(driver).keyDown(modifier).sendKeys(keys).keyUp(modifier).perform();
    }
}
