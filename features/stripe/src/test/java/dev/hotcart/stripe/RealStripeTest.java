package dev.hotcart.stripe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.model.checkout.Session;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.OwnShop;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** Against Stripe's test mode. No API can pay a hosted page, so it goes as far as that page and its expiry. */
@EnabledIfEnvironmentVariable(named = RealStripeTest.KEY, matches = "[sr]k_test_.+")
@OwnShop
class RealStripeTest {
    static final String KEY = "HOTCART_TEST_STRIPE_KEY";

    @Test
    void stripeOpensASessionForTheTotalAndExpiresItOnCancel() throws StripeException {
        TestShop shop = TestShop.with(
                "hotcart.stripe.secret-key=" + System.getenv(KEY),
                "hotcart.stripe.webhook-secret=whsec_unused",
                "hotcart.shop.url=https://example.com");
        Client ada = shop.newCustomer();
        String order = ada.order(shop.newItem(1234, 1), 1).id();

        Answer page = await().until(() -> ada.post("/orders/" + order + "/payment"), answer -> answer.status() != 503)
                .expect(200);

        String id = shop.backends()
                .sql()
                .sql("SELECT session_id FROM stripe_session")
                .query(String.class)
                .single();
        var sessions = new StripeClient(System.getenv(KEY)).v1().checkout().sessions();
        Session session = sessions.retrieve(id);
        assertThat(session.getAmountTotal()).isEqualTo(1234);
        assertThat(session.getUrl()).isEqualTo(page.text("/url"));
        ada.cancel(order).expect(200);
        await().pollInterval(Duration.ofSeconds(1))
                .until(() -> sessions.retrieve(id).getStatus().equals("expired"));
    }
}
