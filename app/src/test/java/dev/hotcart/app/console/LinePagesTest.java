package dev.hotcart.app.console;

import static dev.hotcart.testkit.Json.json;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class LinePagesTest extends InBrowser {
    private static final String PLACE = "[aria-label='Your place in line']";

    private final Item shoe = shop.newItem(1000, 1);
    private final Client ada = shop.newCustomer();

    @Test
    void anInvitedLineRunsFromTheBackOfficeToAnOrder() {
        Instant start = shop.clock().instant().plusSeconds(180);
        browser.openAs(shop.admin(), "/office/drops");
        browser.press("New drop");
        browser.sees("dialog", "scripts can take every unit");
        browser.type("name", shoe.sku());
        browser.type("skus", shoe.sku());
        browser.type("startsAt", start);
        browser.type("endsAt", start.plusSeconds(3600));
        browser.press("Only invited addresses");
        browser.confirm("Create");
        browser.press(shoe.sku());
        String drop = "/drops/" + browser.idAt("/office/drops");
        browser.press("Invite");
        browser.type("emails", ada.get("/me").text("/email"));
        browser.confirm("Save the list");
        browser.sees("main", "People invited: 1");

        browser.openAs(shop.newCustomer(), drop);
        browser.press("Join the line");
        browser.sees("#toast", "by invitation");

        browser.openAs(ada, drop);
        browser.sees("main", "A seed that this shop has chosen");
        browser.press("Remind me by email");
        browser.sees("main", "We will mail you before the start");
        browser.press("Join the line");
        browser.sees(PLACE, "You are in");
        shop.clock().advanceTo(start);
        browser.sees(PLACE, "Your turn", "Your position 1", "Units left 1");
        browser.press("Buy");
        browser.press("Buy now");
        browser.sees("#order-status", "Awaiting payment");
    }

    @Test
    void someoneWhoWaitsIsToldThatAllIsGoneAndMovesUpWhenItComesBack() {
        Instant start = shop.clock().instant().plusSeconds(60);
        String drop = "/drops/"
                + shop.admin()
                        .post(
                                "/admin/drops",
                                json(
                                        "{'name':'Shoe','skus':['%s'],'mode':'line','limitPerCustomer':1,'startsAt':'%s','endsAt':'%s'}",
                                        shoe.sku(), start, start.plusSeconds(3600)))
                        .expect(201)
                        .id();
        Client first = shop.newCustomer();
        first.put(drop + "/entry", "{}").expect(200);
        shop.clock().advanceTo(start);
        await().until(() -> first.get(drop + "/entry").text("/state").equals("TURN"));

        browser.openAs(ada, drop);
        browser.press("Join the line");
        browser.sees(PLACE, "Waiting", "Your position 2", "Now serving 1");
        String order = first.order(shoe, 1).expect(201).id();
        browser.sees(PLACE, "All gone");
        first.cancel(order).expect(200);
        browser.sees(PLACE, "Your turn");

        browser.press("Leave the line");
        browser.confirm("Yes, leave the line");
        browser.sees(PLACE, "You left the line");
    }
}
