package dev.hotcart.drop;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Crowd.tally;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.drop.schedule.Seed;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Json;
import dev.hotcart.testkit.TestShop;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LineTest {
    private final TestShop shop = TestShop.shared();

    @AfterEach
    void theAuditIsClean() {
        assertThat(TestDrop.auditOf(shop)).isEmpty();
    }

    @Test
    void beforeTheStartAPersonHasOneEntryThatHintsAtNoPosition() {
        TestDrop line = TestDrop.line(shop, 1);
        Client ada = shop.newCustomer();

        List<Answer> tabs = atOnce(6, i -> line.join(ada.on(i)).expect(200));

        assertThat(tabs).extracting(Answer::id).containsOnly(tabs.getFirst().id());
        assertThat(tabs.getFirst().at("/position").isMissingNode()).isTrue();
        line.enter(shop.newCustomer(), 0, 1).expectInvalid("sku");
        assertThat(shop.visitor().get(line.path() + "/line").header("Cache-Control"))
                .isEqualTo("public, max-age=1");
    }

    @Test
    void thoseWhoCameInTimeAreNumberedByTheSeedAndLateOnesFollow() {
        TestDrop line = TestDrop.line(shop, 0);
        List<Client> people = line.joinAndStart(shop.newCustomers(12));

        Seed seed = new Seed(shop.visitor().get(line.path()).text("/seed"));
        assertThat(line.ranking("entryId"))
                .isSortedAccordingTo(
                        Comparator.comparing(id -> seed.ticketOf(Long.parseLong(id)), Arrays::compareUnsigned));
        assertThat(people)
                .extracting(each -> line.entryOf(each).number("/position"))
                .containsExactlyElementsOf(LongStream.rangeClosed(1, 12).boxed().toList());
        assertThat(line.join(shop.newCustomer()).number("/position")).isEqualTo(13);
    }

    @Test
    void turnsAreAsManyAsTheUnitsAndOnlyTheyMayOrder() {
        TestDrop line = TestDrop.line(shop, 1, 1);
        List<Client> people = line.joinAndStart(shop.newCustomers(4));
        line.awaitLine(2, 2);

        people.get(2).order(line.size(0), 1).expectProblem(403, "not-your-turn");
        shop.newCustomer().order(line.size(0), 1).expectProblem(403, "not-your-turn");
        Client click = people.get(1).withNewKey();
        String order = click.order(line.size(1), 1).expect(201).id();

        assertThat(click.order(line.size(1), 1).id()).isEqualTo(order);
        assertThat(line.awaitState(people.get(1), "WON").text("/orderId")).isEqualTo(order);
        line.awaitLine(2, 1);
    }

    @Test
    void aTurnMakesOneOrderOnAnyNumberOfInstances() {
        TestDrop line = TestDrop.line(shop, 5, 5);
        Client ada = line.joinAndStart(shop.newCustomers(1)).getFirst();
        line.awaitState(ada, "TURN");

        assertThat(tally(atOnce(8, i -> ada.on(i).order(line.size(i % 2), 1))))
                .isEqualTo(Map.of("201", 1, "403 not-your-turn", 7));
    }

    @Test
    void leavingMissingATurnAndNotPayingEachMoveTheLineOn() {
        TestDrop line = TestDrop.line(shop, 1);
        List<Client> people = line.joinAndStart(shop.newCustomers(4));

        line.awaitState(people.get(0), "TURN");
        people.get(0).delete(line.path() + "/entry").expect(204);

        shop.clock()
                .advanceTo(Instant.parse(line.awaitState(people.get(1), "TURN").text("/turnEndsAt")));
        people.get(1).order(line.size(0), 1).expectProblem(403, "not-your-turn");
        assertThat(line.awaitState(people.get(1), "LOST").text("/reason")).isEqualTo("turn-missed");

        line.awaitState(people.get(2), "TURN");
        String order = people.get(2).order(line.size(0), 1).expect(201).id();
        line.awaitLine(3, 0);
        people.get(2).cancel(order).expect(200);
        line.awaitState(people.get(2), "LAPSED");

        line.awaitState(people.get(3), "TURN");
        assertThat(line.join(people.get(0)).text("/state")).isEqualTo("LOST");
    }

    @Test
    void whoeverFindsItAllGoneIsFirstWhenUnitsComeBack() {
        TestDrop line = TestDrop.line(shop, 2);
        List<Client> people = line.joinAndStart(shop.newCustomers(3));
        line.awaitState(people.get(1), "TURN");
        people.get(0).pay(people.get(0).order(line.size(0), 2).expect(201).id()).expect(200);

        line.awaitState(people.get(1), "WAITING");
        line.size(0).restock(1).expect(201);

        line.awaitState(people.get(1), "TURN");
        assertThat(line.entryOf(people.get(2)).text("/state")).isEqualTo("WAITING");
    }

    @Test
    void blockingSomeonePassesTheirTurnOnAndEndingTheDropEndsAllTurns() {
        TestDrop line = TestDrop.line(shop, 1);
        List<Client> people = line.joinAndStart(shop.newCustomers(3));
        line.awaitState(people.get(0), "TURN");

        shop.admin().post("/admin/customers/" + people.get(0).id() + "/block").expect(200);
        line.awaitState(people.get(1), "TURN");
        shop.admin().delete("/admin" + line.path()).expect(204);

        assertThat(line.ranking("state")).containsOnly("LOST");
        people.get(2).order(line.size(0), 1).expect(201);
    }

    @Test
    void onlyALineHasALine() {
        shop.visitor().get(TestDrop.draw(shop, 1).path() + "/line").expectProblem(409, "not-a-line");
    }

    @Test
    void aReminderFallsDueOnceHoweverOftenItIsAskedFor() {
        TestDrop line = TestDrop.line(shop, 1);
        Client ada = shop.newCustomer();
        Client bob = shop.newCustomer();
        String reminder = line.path() + "/reminder";

        ada.put(reminder, "").expect(204);
        await().until(() -> remindersOf(line).size() == 1);
        ada.delete(reminder).expect(204);
        ada.put(reminder, "").expect(204);
        bob.put(reminder, "").expect(204);

        await().until(() -> remindersOf(line).size() == 2);
        assertThat(remindersOf(line)).containsExactlyInAnyOrder(ada.id(), bob.id());
        line.start();
        ada.put(reminder, "").expectProblem(409, "drop-started");
    }

    private List<String> remindersOf(TestDrop drop) {
        return shop.backends().topic("drop").payloads().stream()
                .distinct()
                .map(Json::parse)
                .filter(event -> event.path("type").asString().equals("drop.reminder-due")
                        && event.at("/data/dropId").asString().equals(drop.id()))
                .map(event -> event.at("/data/customerId").asString())
                .toList();
    }
}
