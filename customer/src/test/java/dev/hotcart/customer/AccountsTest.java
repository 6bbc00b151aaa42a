package dev.hotcart.customer;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Crowd.inTurns;
import static dev.hotcart.testkit.Crowd.tally;
import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AccountsTest {

    private final TestShop shop = TestShop.shared();
    private final String email = UUID.randomUUID() + "@example.com";

    @Test
    void anEmailAddressIgnoresCaseAndOuterSpaces() {
        String id = signUp("  " + email.toUpperCase(Locale.ROOT) + " ", "a good password")
                .expect(201)
                .id();

        signUp(email, "another password").expect(201);
        logIn(email, "another password").expect(401);
        assertThat(logIn(" " + email, "a good password").expect(201).text("/customerId"))
                .isEqualTo(id);
    }

    @Test
    void simultaneousSignUpsMakeOneAccount() {
        assertThat(tally(atOnce(4, i -> signUp(email, "password " + i)))).isEqualTo(Map.of("201", 4));

        assertThat(tally(inTurns(4, 1, i -> logIn(email, "password " + i))))
                .isEqualTo(Map.of("201", 1, "401 wrong-credentials", 3));
    }

    @Test
    void aWrongPasswordAndAnUnknownAddressLookTheSame() {
        signUp(email, "a good password").expect(201);

        logIn(email, "a wrong password").expectProblem(401, "wrong-credentials");
        logIn(email, "a good password" + "!".repeat(100)).expectProblem(401, "wrong-credentials");
        logIn("x" + email, "a good password").expectProblem(401, "wrong-credentials");
    }

    @Test
    void aSignUpNamesEachFieldAtFault() {
        shop.visitor()
                .post("/customers", json("{'email':'nobody','password':'short'}"))
                .expectInvalid("email", "password", "name");
        shop.visitor().post("/customers", json("{'admin':true}")).expectInvalid("admin");
        signUp(email, "密".repeat(25)).expectInvalid("password");
    }

    @Test
    void neitherPasswordsNorTokensAreStored() {
        signUp(email, "a good password").expect(201);
        String token = logIn(email, "a good password").text("/token");

        String stored = shop.backends()
                .sql()
                .sql("SELECT * FROM customer c JOIN customer_session s ON s.customer_id = c.id WHERE email = ?")
                .param(email)
                .query()
                .singleRow()
                .toString();
        assertThat(stored).contains("Ada 🎉").doesNotContain("a good password", token);
    }

    @Test
    void loggingOutEndsTheSessionOnEveryInstance() {
        Client customer = shop.newCustomer();
        customer.on(1).get("/me").expect(200);

        customer.on(0).delete("/sessions/current").expect(204);

        customer.on(0).get("/me").expectProblem(401, "unauthenticated");
        await().atMost(Duration.ofSeconds(10))
                .until(() -> customer.on(1).get("/me").status() == 401);
    }

    @Test
    void anEmptiedRedisLogsNobodyOut() {
        Client customer = shop.newCustomer();

        shop.backends().flushRedis();
        shop.clock().advance(Duration.ofMinutes(2));

        assertThat(customer.on(1).get("/me").expect(200).id()).isEqualTo(customer.id());
    }

    @Test
    void loginsGoOnWithoutRedisAndALogoutOutlastsIt() {
        signUp(email, "a good password").expect(201);
        Client leaver = shop.newCustomer();
        leaver.on(1).get("/me").expect(200);

        shop.during(shop.backends().redisLink().down(), () -> {
            shop.visitor()
                    .as("", logIn(email, "a good password").expect(201).text("/token"))
                    .on(1)
                    .get("/me")
                    .expect(200);
            leaver.on(0).delete("/sessions/current").expect(204);
        });

        await().atMost(Duration.ofSeconds(10))
                .until(() -> leaver.on(1).get("/me").status() == 401);
    }

    @Test
    void adminRoutesNeedTheAdmin() {
        shop.visitor().get("/admin/redis").expectProblem(401, "unauthenticated");
        shop.visitor().as("", "0".repeat(64)).get("/admin/redis").expectProblem(401, "unauthenticated");
        shop.newCustomer().get("/admin/redis").expectProblem(403, "forbidden");
        shop.newCustomer().post("/demo/customers", json("{'count':1}")).expectProblem(403, "forbidden");
        shop.admin().get("/admin/redis").expect(200);
    }

    @Test
    void tenThousandDemoCustomersAreMadeAtOnce() {
        List<Client> crowd = shop.newCustomers(10_000);

        assertThat(crowd.getLast().get("/me").expect(200).id())
                .isEqualTo(crowd.getLast().id());
        shop.admin().post("/demo/customers", json("{'count':10001}")).expectInvalid("count");
    }

    @Test
    void aForwardedAddressIsNotBelievedFromAStranger() {
        List<Answer> guesses = IntStream.range(0, 11)
                .mapToObj(i -> shop.visitor()
                        .with("X-Forwarded-For", "203.0.113." + i)
                        .post("/sessions", json("{'email':'%s','password':'guess'}", email)))
                .toList();

        assertThat(tally(guesses)).isEqualTo(Map.of("401 wrong-credentials", 10, "429 rate-limited", 1));
    }

    private Answer signUp(String address, String password) {
        return shop.visitor()
                .post("/customers", json("{'email':'%s','password':'%s','name':'Ada 🎉'}", address, password));
    }

    private Answer logIn(String address, String password) {
        return shop.visitor().post("/sessions", json("{'email':'%s','password':'%s'}", address, password));
    }
}
