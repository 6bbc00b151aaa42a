package dev.hotcart.drop;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.customer.Customers;
import dev.hotcart.customer.LinkRequested;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.TestShop;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Verified, blocked and erased customers in a drop. */
class PeopleTest {
    private final TestShop shop = TestShop.shared();
    private final Client ada = shop.newCustomer();

    @Test
    void aDropNeedsAProvenMailboxOfBuyersAndEntrants() {
        Client ada = shop.signUpUnverified(UUID.randomUUID() + "@example.com", "Ada");
        Client guest = shop.visitor()
                .as(
                        "",
                        shop.visitor()
                                .post("/guests", json("{'email':'guest@example.com'}"))
                                .text("/token"));
        TestDrop draw = TestDrop.of(shop, "'mode':'draw','limitPerCustomer':1", 5);
        TestDrop open =
                TestDrop.of(shop, "'mode':'open','limitPerCustomer':1", 5).start();
        for (Client unproven : List.of(ada, guest)) {
            draw.enter(unproven, 0, 1).expectProblem(403, "account-required");
            unproven.order(open.size(0), 1).expectProblem(403, "account-required");
        }

        String token = shop.bean(0, Customers.class)
                .issueLink(Long.parseLong(ada.id()), LinkRequested.Purpose.VERIFICATION)
                .orElseThrow()
                .token();
        ada.post("/email-verifications/confirm", json("{'token':'%s'}", token)).expect(204);

        draw.enter(ada, 0, 1).expect(200);
        ada.order(open.size(0), 1).expect(201);
    }

    @Test
    void blockingTakesAWaitingEntryOutAndPassesAWinnersUnitsOn() {
        TestDrop draw = TestDrop.draw(shop, 1);
        draw.enter(ada, 0, 1).expect(200);
        block(ada);
        List<Client> ranked = draw.enterAndStart(shop.newCustomers(3));
        draw.awaitState(ranked.get(0), "WON");

        block(ranked.get(1));
        block(ranked.get(0));

        draw.awaitState(ranked.get(2), "WON");
        assertThat(draw.ranking("state")).containsExactly("LAPSED", "LOST", "WON");
    }

    @Test
    void aRefusedErasureLeavesTheEntryAsItWas() {
        TestDrop draw = TestDrop.draw(shop, 1);
        String entry = draw.enter(ada, 0, 1).id();
        ada.order(shop.newItem(100, 1), 1).expect(201);

        ada.delete("/me").expectProblem(409, "open-orders");

        assertThat(draw.entryOf(ada).expect(200).id()).isEqualTo(entry);
    }

    private void block(Client customer) {
        shop.admin().post("/admin/customers/" + customer.id() + "/block").expect(200);
    }
}
