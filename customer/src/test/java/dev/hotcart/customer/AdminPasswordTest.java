package dev.hotcart.customer;

import static dev.hotcart.testkit.Json.json;

import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.OwnShop;
import dev.hotcart.testkit.TestShop;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

@OwnShop
class AdminPasswordTest {
    private static final String CHANGE = json("{'currentPassword':'hotcart-demo','password':'one of my own'}");

    @AfterEach
    void stop() {
        TestShop.stop();
    }

    @Test
    void aChangedPasswordOutlastsARestartUnlessItWasTheDemos() {
        TestShop shop = TestShop.shared();
        shop.admin().put("/me/password", CHANGE).expect(204);

        shop.restartAround(() -> {});
        Client admin = shop.logIn("admin@example.com", "one of my own");

        shop.restartAround(() -> shop.backends()
                .sql()
                .sql("UPDATE customer_admin SET in_demo = NOT in_demo")
                .update());
        admin.get("/me").expect(401);
        shop.logIn("admin@example.com", "hotcart-demo");
    }

    @Test
    void aLostPasswordIsResetOnRequest() {
        TestShop shop = TestShop.with("hotcart.admin.reset-password=true");
        shop.admin().put("/me/password", CHANGE).expect(204);

        shop.restartAround(() -> {});

        shop.logIn("admin@example.com", "hotcart-demo").get("/admin/staff").expect(200);
    }
}
