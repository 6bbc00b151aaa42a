package dev.hotcart.app.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConsoleRoutesTest {

    private final TestShop shop = TestShop.shared();

    @ParameterizedTest
    @ValueSource(strings = {"/", "/index.html"})
    void theConsoleMayRunOnlyItsOwnFiles(String path) {
        assertThat(shop.visitor().getRoot(path).expect(200).header("Content-Security-Policy"))
                .contains("default-src 'none'", "script-src 'self';", "require-trusted-types-for 'script'")
                .contains("trusted-types 'none'")
                .doesNotContain("unsafe");
    }

    @Test
    void thePulseCountsOrdersAndRefusalsButNoRepeats() {
        Item item = shop.newItem(500, 1);
        Client customer = shop.newCustomer();
        Answer before = shop.admin().get("/admin/pulse").expect(200);

        customer.withKey("first").order(item, 1).expect(201);
        customer.withKey("first").order(item, 1).expect(201);
        customer.order(item, 1).expectProblem(409, "sold-out");

        await().untilAsserted(() -> {
            Answer after = shop.admin().get("/admin/pulse");
            assertThat(after.number("/orders")).isEqualTo(before.number("/orders") + 1);
            assertThat(after.number("/refusals")).isEqualTo(before.number("/refusals") + 1);
            assertThat(after.number("/batchedRequests")).isEqualTo(before.number("/batchedRequests") + 3);
        });
    }

    @Test
    void eachInstanceSignsItsOwnPulse() {
        assertThat(shop.admin().on(0).get("/admin/pulse").text("/instance"))
                .isEqualTo(shop.admin().on(0).get("/admin/pulse").text("/instance"))
                .isNotEqualTo(shop.admin().on(1).get("/admin/pulse").text("/instance"));
    }
}
