package dev.hotcart.customer;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Crowd.tally;
import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.common.Sha256;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LinksTest {
    private final TestShop shop = TestShop.shared();
    private final String email = UUID.randomUUID() + "@example.com";
    private final Client ada = shop.signUpUnverified(email, "Ada");

    @Test
    void aResetSetsThePasswordAndEndsAllSessionsAndOtherLinks() {
        String other = link(LinkRequested.Purpose.RESET);
        ada.on(1).get("/me").expect(200);

        reset(link(LinkRequested.Purpose.RESET), "a new password").expect(204);

        await().until(() -> ada.on(1).get("/me").status() == 401);
        reset(other, "a third password").expectProblem(422, "invalid-token");
        logIn(TestShop.PASSWORD).expect(401);
        assertThat(shop.logIn(email, "a new password").get("/me").text("/emailVerified"))
                .isEqualTo("true");
    }

    @Test
    void ofSimultaneousUsesOfATokenOneSucceeds() {
        String token = link(LinkRequested.Purpose.RESET);

        assertThat(tally(atOnce(3, i -> reset(token, "new password " + i))))
                .isEqualTo(Map.of("204", 1, "422 invalid-token", 2));
    }

    @Test
    void aTokenIsStoredAsAHashAndExpires() {
        String token = link(LinkRequested.Purpose.RESET);
        assertThat(shop.backends()
                        .sql()
                        .sql("SELECT id FROM customer_link")
                        .query(String.class)
                        .list())
                .contains(Sha256.hexOf(token))
                .doesNotContain(token);

        shop.clock().advance(Duration.ofHours(1));

        reset(token, "a new password").expectProblem(422, "invalid-token");
    }

    @Test
    void aVerificationTokenVerifiesOnceAndSetsNoPassword() {
        String token = link(LinkRequested.Purpose.VERIFICATION);
        assertThat(ada.get("/me").text("/emailVerified")).isEqualTo("false");
        reset(token, "a new password").expectProblem(422, "invalid-token");

        assertThat(Stream.of(1, 2)
                        .map(_ -> shop.visitor()
                                .post("/email-verifications/confirm", json("{'token':'%s'}", token))
                                .outcome()))
                .containsExactly("204", "422 invalid-token");

        assertThat(ada.get("/me").text("/emailVerified")).isEqualTo("true");
    }

    @Test
    void verifyingWithAPasswordShutsOutWhoeverHadSignedUp() {
        shop.visitor()
                .post(
                        "/email-verifications/confirm",
                        json(
                                "{'token':'%s','password':'the owner chose it'}",
                                link(LinkRequested.Purpose.VERIFICATION)))
                .expect(204);

        ada.get("/me").expect(401);
        logIn(TestShop.PASSWORD).expect(401);
        logIn("the owner chose it").expect(201);
    }

    @Test
    void aKnownAndAnUnknownAddressGetTheSameAnswersUpToTheSameLimit() {
        for (String address : List.of(email, "x" + email)) {
            assertThat(IntStream.range(0, 6)
                            .mapToObj(i -> shop.visitor()
                                    .on(i)
                                    .post("/password-resets", json("{'email':'%s'}", address))
                                    .outcome()))
                    .containsExactly("202", "202", "202", "202", "202", "429 rate-limited");
        }
    }

    @Test
    void changingThePasswordNeedsTheOldOneAndKeepsOnlyThisSession() {
        Client elsewhere = shop.logIn(email, TestShop.PASSWORD);
        String token = link(LinkRequested.Purpose.RESET);
        change(ada, "a guess").expectProblem(403, "wrong-credentials");

        change(ada, TestShop.PASSWORD).expect(204);

        ada.get("/me").expect(200);
        elsewhere.get("/me").expect(401);
        reset(token, "a third password").expectProblem(422, "invalid-token");
        logIn("a new password").expect(201);
    }

    @Test
    void theConfiguredAdminCanBeNeitherErasedNorBlocked() {
        shop.admin().delete("/me").expectProblem(409, "configured-admin");
        shop.admin().post("/admin/customers/" + shop.admin().id() + "/block").expectProblem(409, "configured-admin");
    }

    @Test
    void aBlockedCustomerCanNeitherLogInNorResetUntilUnblocked() {
        String token = link(LinkRequested.Purpose.RESET);

        shop.admin().post("/admin/customers/" + ada.id() + "/block").expect(200);

        ada.get("/me").expect(401);
        logIn(TestShop.PASSWORD).expectProblem(403, "blocked");
        logIn("a guess").expectProblem(401, "wrong-credentials");
        reset(token, "a new password").expectProblem(422, "invalid-token");
        shop.admin().post("/admin/customers/" + ada.id() + "/unblock").expect(200);
        logIn(TestShop.PASSWORD).expect(201);
    }

    private String link(LinkRequested.Purpose purpose) {
        return shop.bean(0, Customers.class)
                .issueLink(Long.parseLong(ada.id()), purpose)
                .orElseThrow()
                .token();
    }

    private Answer reset(String token, String password) {
        return shop.visitor().post("/password-resets/confirm", json("{'token':'%s','password':'%s'}", token, password));
    }

    private Answer logIn(String password) {
        return shop.visitor().post("/sessions", json("{'email':'%s','password':'%s'}", email, password));
    }

    private static Answer change(Client person, String current) {
        return person.put("/me/password", json("{'currentPassword':'%s','password':'a new password'}", current));
    }
}
