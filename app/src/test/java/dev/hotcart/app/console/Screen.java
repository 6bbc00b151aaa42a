package dev.hotcart.app.console;

import java.util.List;
import java.util.Map;
import org.openqa.selenium.chrome.ChromeDriver;

enum Screen {
    DESKTOP(1280, 900),
    PHONE(375, 720);

    private final int width;
    private final int height;

    Screen(int width, int height) {
        this.width = width;
        this.height = height;
    }

    /** @param colours {@code light} or {@code dark} */
    void emulate(ChromeDriver driver, String colours) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", colours))));
    }
}
