package dev.hotcart.app.console;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;

/** Two taps on one spot. They carry their own times, however slow the machine is. */
final class DoubleTap {

    private final Browser browser;
    private final double seconds = System.currentTimeMillis() / 1000.0;
    private final List<?> spot;

    private DoubleTap(Browser browser, String name) {
        this.browser = browser;
        spot = (List<?>) requireNonNull(browser.run("""
                arguments[0].scrollIntoView({ block: "center" });
                const { x, y, width, height } = arguments[0].getBoundingClientRect();
                return [x + width / 2, y + height / 2];
                """, browser.control(name)));
    }

    static DoubleTap firstOn(Browser browser, String name) {
        DoubleTap taps = new DoubleTap(browser, name);
        taps.tap(0);
        return taps;
    }

    /** Waits for this control and puts it under the finger, as an unlucky layout would. */
    void secondOn(String name) {
        secondOn(name, 0.3);
    }

    void secondOn(String name, double secondsLater) {
        String style =
                "position: fixed; translate: -50%% -50%%; left: %spx; top: %spx".formatted(spot.get(0), spot.get(1));
        var control = browser.control(name);
        browser.run("arguments[0].style.cssText = arguments[1]", control, style);
        tap(secondsLater);
        browser.run("arguments[0].style.cssText = ''", control);
    }

    private void tap(double after) {
        for (String type : List.of("mousePressed", "mouseReleased")) {
            browser.driver()
                    .executeCdpCommand(
                            "Input.dispatchMouseEvent",
                            Map.of(
                                    "type",
                                    type,
                                    "x",
                                    spot.get(0),
                                    "y",
                                    spot.get(1),
                                    "button",
                                    "left",
                                    "clickCount",
                                    1,
                                    "timestamp",
                                    seconds + after));
        }
    }
}
