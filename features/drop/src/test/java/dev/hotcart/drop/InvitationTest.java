package dev.hotcart.drop;

import static dev.hotcart.testkit.Json.json;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.TestShop;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class InvitationTest {
    private static final String INVITED = "'limitPerCustomer':1,'invitedOnly':true,'mode':";

    private final TestShop shop = TestShop.shared();
    private final Client ada = shop.newCustomer();
    private final Client bob = shop.newCustomer();

    @Test
    void everyKindOfDropRefusesThoseWhoAreNotOnItsList() {
        TestDrop line = invite(TestDrop.of(shop, INVITED + "'line'", 5), ada);
        TestDrop draw = invite(TestDrop.of(shop, INVITED + "'draw'", 5), ada);
        TestDrop open = invite(TestDrop.of(shop, INVITED + "'open'", 5), ada);

        line.join(bob).expectProblem(403, "not-eligible");
        draw.enter(bob, 0, 1).expectProblem(403, "not-eligible");
        line.join(ada).expect(200);
        draw.enter(ada, 0, 1).expect(200);
        open.start();
        bob.order(open.size(0), 1).expectProblem(403, "not-eligible");
        ada.order(open.size(0), 1).expect(201);
    }

    @Test
    void aNewListReplacesTheOldButRemovesNoOneWhoHasEntered() {
        TestDrop draw = invite(TestDrop.of(shop, INVITED + "'draw'", 5), ada);
        draw.enter(ada, 0, 1).expect(200);

        invite(draw, bob).enter(bob, 0, 1).expect(200);

        draw.start().awaitState(ada, "WON");
    }

    @Test
    void aPublicPhaseCanFollowAnInvitedOne() {
        TestDrop early = invite(TestDrop.of(shop, INVITED + "'open'", 5), ada);
        shop.admin()
                .post(
                        "/admin/drops",
                        TestDrop.body(
                                early.sizes(),
                                early.startsAt().plusSeconds(3600),
                                "'mode':'open','limitPerCustomer':1"))
                .expect(201);

        bob.order(early.start().size(0), 1).expectProblem(403, "not-eligible");
        early.runOut();
        bob.order(early.size(0), 1).expect(201);
    }

    @Test
    void aListHoldsAHundredThousandAndOneThatIsRefusedChangesNothing() {
        TestDrop line = TestDrop.of(shop, INVITED + "'line'", 5);
        String file = IntStream.range(1, 100_000)
                        .mapToObj(i -> "fan" + i + "@example.com\r\n")
                        .collect(joining())
                + emailOf(ada);

        assertThat(upload(line, file).expect(200).number("/invitations")).isEqualTo(100_000);
        upload(line, file + "\n" + emailOf(bob)).expectInvalid("emails");

        line.join(ada).expect(200);
        line.join(bob).expectProblem(403, "not-eligible");
    }

    @Test
    void aDropThatIsOpenToAllTakesNoList() {
        upload(TestDrop.line(shop, 1), emailOf(ada)).expectProblem(409, "not-by-invitation");
    }

    private TestDrop invite(TestDrop drop, Client person) {
        shop.admin()
                .put(
                        "/admin" + drop.path() + "/invitations",
                        json("{'emails':['%s']}", emailOf(person).toUpperCase(Locale.ROOT)))
                .expect(200);
        return drop;
    }

    private Answer upload(TestDrop drop, String file) {
        return shop.admin().with("Content-Type", "text/csv").put("/admin" + drop.path() + "/invitations", file);
    }

    private static String emailOf(Client person) {
        return person.get("/me").text("/email");
    }
}
