package dev.hotcart.customer;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.TestShop;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

class StaffTest {
    @RestController
    static class Forgotten {
        @GetMapping("/forgotten")
        String secret() {
            return "secret";
        }
    }

    private final TestShop shop = TestShop.shared();
    private final Client admin = shop.admin();
    private final String email = UUID.randomUUID() + "@example.com";

    @Test
    void aRouteThatSaysNothingIsClosedToEveryone() {
        shop.visitor().get("/forgotten").expectProblem(401, "unauthenticated");
        shop.newCustomer().get("/forgotten").expectProblem(403, "forbidden");
        admin.get("/forgotten").expectProblem(403, "forbidden");
    }

    @Test
    void whoeverSignedUpWithAColleaguesAddressNeverGetsTheirRole() {
        Client squatter = shop.signUpUnverified(email, "Mallory");

        String id = invite("SUPPORT").expect(201).id();

        shop.logIn(email, TestShop.PASSWORD).get("/admin/customers").expectProblem(403, "forbidden");
        accept(id).get("/admin/customers").expect(200);
        squatter.get("/me").expect(401);
    }

    @Test
    void removingAPersonEndsTheirSessionsOnEveryInstance() {
        Client grace = accept(invite("SUPPORT").id());
        grace.on(1).get("/admin/customers").expect(200);
        assertThat(admin.get("/admin/staff?limit=100").texts("/items", "email")).contains(email);

        admin.delete("/admin/staff/" + grace.id()).expect(204);

        grace.on(0).get("/admin/customers").expect(401);
        await().until(() -> grace.on(1).get("/admin/customers").status() == 401);
        shop.logIn(email, "her own password").get("/admin/customers").expectProblem(403, "forbidden");
        admin.get("/admin/staff/" + grace.id()).expect(404);
        assertThat(admin.get("/admin/actors/" + grace.id()).text("/name")).isEqualTo("Grace");
    }

    @Test
    void aNewRoleReplacesTheOldOneAtOnce() {
        Client grace = accept(invite("ADMIN").id());
        assertThat(grace.get("/me").text("/admin")).isEqualTo("true");
        invite("SUPPORT").expectProblem(409, "already-staff");

        admin.put("/admin/staff/" + grace.id(), json("{'role':'CATALOG'}")).expect(200);

        grace.get("/admin/staff").expect(401);
        assertThat(shop.logIn(email, "her own password").get("/me").text("/role"))
                .isEqualTo("CATALOG");
    }

    @Test
    void aWithdrawnInvitationCannotBeAccepted() {
        String id = invite("ADMIN").id();
        String token = invitationOf(id);

        admin.delete("/admin/staff/" + id).expect(204);

        setPassword(token).expectProblem(422, "invalid-token");
    }

    @Test
    void supportCannotBlockStaff() {
        shop.newApiKey("SUPPORT")
                .post("/admin/customers/" + invite("ADMIN").id() + "/block")
                .expectProblem(409, "is-staff");
    }

    @Test
    void aKeyIsShownOnceAndEndsOnEveryInstanceEvenIfRedisIsDown() {
        Client key = shop.newApiKey("SUPPORT");
        key.on(1).get("/admin/customers").expect(200);
        assertThat(admin.get("/admin/api-keys").body()
                        + admin.get("/admin/api-keys/" + key.id()).body())
                .contains(key.id())
                .doesNotContain("hck_");

        shop.during(
                shop.backends().redisLink().down(),
                () -> admin.delete("/admin/api-keys/" + key.id()).expect(204));

        await().until(() -> key.on(0).get("/admin/customers").status() == 401
                && key.on(1).get("/admin/customers").status() == 401);
        assertThat(admin.get("/admin/actors/" + key.id()).text("/name")).isEqualTo("Test key");
    }

    private Answer invite(String role) {
        return admin.post("/admin/staff", json("{'email':'%s','name':'Grace','role':'%s'}", email, role));
    }

    private String invitationOf(String id) {
        return shop.bean(0, Customers.class)
                .issueLink(Long.parseLong(id), LinkRequested.Purpose.INVITATION)
                .orElseThrow()
                .token();
    }

    private Answer setPassword(String token) {
        return shop.visitor()
                .post("/password-resets/confirm", json("{'token':'%s','password':'her own password'}", token));
    }

    private Client accept(String id) {
        setPassword(invitationOf(id)).expect(204);
        return shop.logIn(email, "her own password");
    }
}
