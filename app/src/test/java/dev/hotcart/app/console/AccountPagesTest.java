package dev.hotcart.app.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.customer.Customers;
import dev.hotcart.customer.LinkRequested.Purpose;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.TestShop;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class AccountPagesTest extends InBrowser {

    private final String email = UUID.randomUUID() + "@example.com";
    private final Client ada = shop.signUpUnverified(email, "Ada");

    @Test
    void theLinksInMailsVerifyAnAddressAndSetAPassword() {
        browser.open("/verify-email?token=" + token(Purpose.VERIFICATION));
        browser.type("password", TestShop.PASSWORD);
        browser.press("Verify");
        browser.sees("main", "Your address is verified");
        browser.open("/login");
        browser.press("I forgot my password");
        browser.sees("main", "Reset your password");
        browser.type("email", email);
        browser.press("Send the link");
        browser.sees("main", "on its way");
        browser.open("/set-password?token=" + token(Purpose.RESET));
        browser.type("password", "a new password");
        browser.press("Set the password");
        browser.sees("main", "Your password is set");

        assertThat(shop.logIn(email, "a new password").get("/me").text("/emailVerified"))
                .isEqualTo("true");
    }

    @Test
    void aWrongPasswordIsNamedAndLogsNobodyOut() {
        browser.openAs(ada, "/control");
        browser.type("email", email);

        browser.type("password", "not the password" + Keys.ENTER);

        browser.sees("main", "The email address or the password is wrong.");
        browser.sees("#account", "Ada");
    }

    @Test
    void aSessionThatEndsSaysSo() {
        browser.openAs(ada, "/orders");
        browser.sees("main", "no orders yet");
        ada.delete("/sessions/current").expect(204);

        browser.open("/account");

        browser.sees("body", "Your session has ended", "I forgot my password");
    }

    @Test
    void theAccountPageChangesThePasswordAndErases() {
        browser.openAs(ada, "/account");
        browser.sees("main", email, "Not verified");
        browser.type("currentPassword", TestShop.PASSWORD);
        browser.type("password", "short" + Keys.ENTER);
        browser.sees(".field .failure", "New password must");
        browser.type("password", "a new password" + Keys.ENTER);
        browser.sees("#toast", "Your password is changed");
        Client again = shop.logIn(email, "a new password");

        browser.press("Erase my account");
        browser.confirm("Yes, erase my account");

        browser.sees("#account", "Log in");
        again.get("/me").expect(401);
    }

    private String token(Purpose purpose) {
        return shop.bean(0, Customers.class)
                .issueLink(Long.parseLong(ada.id()), purpose)
                .orElseThrow()
                .token();
    }
}
