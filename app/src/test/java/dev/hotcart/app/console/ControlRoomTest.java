package dev.hotcart.app.console;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ControlRoomTest {

    @RegisterExtension
    static final Browser browser = new Browser();

    @Test
    void theFlashSaleSellsEveryUnitAndNoMore() {
        browser.open("/#/control");
        browser.press("Log in as the demo admin");
        browser.sees("#servers", "MySQL up", "Redis up", "Kafka up");
        browser.type("units", "20");
        browser.type("buyers", "50");

        browser.press("Start the sale");

        browser.sees(panel("Flash sale"), "Units 20 Orders 20 Refusals 30 Oversold 0", "Audit passed");
        browser.sees(panel("Stock"), "Available 0 Reserved 0 Sold 20");
        browser.sees(panel("Checkouts per second"), "Orders 0 Refusals 0");
        browser.sees(panel("Best sellers"), "Limited edition sneakers 20");
        browser.sees(panel("Most viewed"), "Limited edition sneakers 50");
    }

    @Test
    void swaggerUiWorksBesideTheConsole() {
        browser.open("/docs");

        // Of a list this long it draws only the rows in view.
        browser.sees("#swagger-ui", "/api/v1/admin/active-customers");
    }

    private static String panel(String title) {
        return "section[aria-label='" + title + "']";
    }
}
