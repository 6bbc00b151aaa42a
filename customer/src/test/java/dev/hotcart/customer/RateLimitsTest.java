package dev.hotcart.customer;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Crowd.inTurns;
import static dev.hotcart.testkit.Crowd.tally;
import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.common.Sha256;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.OwnShop;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@OwnShop
class RateLimitsTest {

    private static final AtomicInteger lastAddress = new AtomicInteger();

    private final TestShop shop = TestShop.with(
            "hotcart.trusted-proxies=127.0.0.0/8",
            "hotcart.rate-limit.requests.quota=10",
            "hotcart.rate-limit.requests.window=1h",
            "hotcart.rate-limit.failed-logins.quota=3",
            "hotcart.rate-limit.sign-ups.quota=2",
            "hotcart.rate-limit.unknown-tokens.quota=3",
            "hotcart.rate-limit.unknown-tokens.window=1h");

    @Test
    void eachCustomerHasOneQuotaOnAllInstances() {
        List<Client> customers = shop.newCustomers(2);

        List<Answer> answers = atOnce(16, i -> customers.getFirst().on(i).get("/me"));

        assertThat(tally(answers)).isEqualTo(Map.of("200", 10, "429 rate-limited", 6));
        customers.getLast().get("/me").expect(200);
    }

    @Test
    void aRefusalSaysWhenToComeBack() {
        Client visitor = newAddress();
        IntStream.range(0, 10).forEach(_ -> visitor.get("/me").expect(401));

        Answer refusal = visitor.get("/me").expectProblem(429, "rate-limited");

        assertThat(Integer.parseInt(refusal.header("Retry-After"))).isBetween(300, 360);
        assertThat(refusal.header("RateLimit-Policy")).isEqualTo("\"requests\";q=10;w=3600");
        assertThat(refusal.header("RateLimit")).isEqualTo("\"requests\";r=0;t=" + refusal.header("Retry-After"));
    }

    @Test
    void guessingAPasswordStopsTheGuesserButNotTheOwner() {
        Client guesser = newAddress();
        String right = json("{'email':'admin@example.com','password':'hotcart-demo'}");

        List<Answer> guesses =
                atOnce(6, _ -> guesser.post("/sessions", json("{'email':'ADMIN@example.com','password':'guess'}")));

        assertThat(tally(guesses)).isEqualTo(Map.of("401 wrong-credentials", 3, "429 rate-limited", 3));
        guesser.on(1).post("/sessions", right).expectProblem(429, "rate-limited");
        Client owner = newAddress();
        IntStream.range(0, 4).forEach(_ -> owner.post("/sessions", right).expect(201));
    }

    @Test
    void oneAddressSignsUpOnlyAFewAccounts() {
        Client visitor = newAddress();

        List<Answer> answers = atOnce(
                4,
                i -> visitor.on(i)
                        .post(
                                "/customers",
                                json(
                                        "{'email':'%s@example.com','password':'a good password','name':'Ada'}",
                                        UUID.randomUUID())));

        assertThat(tally(answers)).isEqualTo(Map.of("201", 2, "429 rate-limited", 2));
    }

    @Test
    void madeUpTokensStopCostingQueriesWhileRealOnesFromThatAddressStillWork() {
        Client customer = shop.newCustomer().with("X-Forwarded-For", "198.51.100.1");
        IntFunction<Answer> guess =
                number -> customer.as("", Sha256.hexOf("guess " + number)).get("/me");
        String lookups = "SELECT %FROM `customer_session` WHERE `id` IN%";
        assertThat(tally(inTurns(3, 1, guess))).isEqualTo(Map.of("401 unauthenticated", 3));
        long before = shop.backends().statementsLike(lookups);

        assertThat(tally(atOnce(5, number -> guess.apply(3 + number)))).isEqualTo(Map.of("429 rate-limited", 5));

        assertThat(shop.backends().statementsLike(lookups)).isEqualTo(before).isPositive();
        customer.get("/me").expect(200);
    }

    @Test
    void aSessionExpires() {
        Client customer = shop.newCustomer();
        try {
            shop.clock().advance(Duration.ofDays(7));
            customer.get("/me").expectProblem(401, "unauthenticated");
        } finally {
            TestShop.stop();
        }
    }

    private Client newAddress() {
        return shop.visitor().with("X-Forwarded-For", "203.0.113." + lastAddress.incrementAndGet());
    }
}
