package dev.hotcart.app;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Crowd.tally;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.OwnShop;
import dev.hotcart.testkit.TestShop;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

@OwnShop
class OverloadTest {

    static final String[] SMALL_SHOP = {"hotcart.http.max-in-flight=4", "hotcart.http.waiting-room=1536KB"};

    private final TestShop shop = TestShop.with(SMALL_SHOP);

    @Test
    void requestsPastTheBoundAreRefusedAndMoveNothingWhileProbesStillAnswer() {
        Item item = shop.newItem(100, 100);
        Client customer = shop.newCustomer();
        List<Answer> answers = new ArrayList<>();

        // The lock keeps the first four in flight until their deadline. A frozen link can fail them sooner, and let
        // others in.
        shop.during(
                shop.backends().holding("LOCK TABLES variant WRITE"),
                () -> answers.addAll(atOnce(
                        20, i -> i == 0 ? customer.getRoot("/actuator/health/liveness") : customer.order(item, 1))));

        assertThat(answers.removeFirst().status()).isEqualTo(200);
        assertThat(tally(answers)).isEqualTo(Map.of("503 overloaded", 15, "503 unavailable", 4));
        assertThat(answers).extracting(answer -> answer.header("Retry-After")).containsOnly("1");
        assertThat(item.stock().reserved()).isLessThanOrEqualTo(4);
    }
}
