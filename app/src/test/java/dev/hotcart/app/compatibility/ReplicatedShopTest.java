package dev.hotcart.app.compatibility;

import static java.util.function.Predicate.not;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.infra.Endpoint;
import dev.hotcart.infra.ServerProcess;
import dev.hotcart.infra.TestServers;
import dev.hotcart.infra.server.Mysql;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.Link;
import dev.hotcart.testkit.OwnShop;
import dev.hotcart.testkit.TestShop;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.EnabledIf;
import tools.jackson.databind.json.JsonMapper;

/** P14, on a released shop's data that has been moved onto a group. The tests share the group, and leave it whole. */
@EnabledIf(TestServers.LOCAL)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@OwnShop
class ReplicatedShopTest {
    private static Notes notes;
    private static MovedGroup group;
    private static TestShop shop;

    @BeforeAll
    static void move() throws IOException {
        Format format = Format.all().getLast();
        notes = new JsonMapper().readValue(format.notes(), Notes.class);
        TestShop.stop();
        group = MovedGroup.from(format);
        // Not the first of the list, which any driver would find.
        group.appoint(group.members().getLast());
        startShopOn(group.members().stream().map(ServerProcess::endpoint).toList());
    }

    @AfterAll
    static void stop() {
        TestShop.stop();
        group.close();
    }

    @Test
    @Order(1)
    void everyTableHasThePrimaryKeyThatAGroupNeeds() {
        assertThat(group.sqlOn(group.primary()).sql("""
                SELECT table_name FROM information_schema.columns WHERE table_schema = DATABASE()
                GROUP BY table_name HAVING NOT SUM(column_key = 'PRI')""").query(String.class).list())
                .isEmpty();
    }

    @Test
    @Order(2)
    void ordersAndTheirEventsCarryOnWhenThePrimaryIsKilled() {
        Client ada = person("ada");
        mug().restock(10).expect(201);
        String before = ada.withKey("before").order(mug(), 1).expect(201).id();
        ServerProcess killed = group.primary();

        killed.kill();

        String after = onceServed(() -> ada.withKey("after").order(mug(), 1))
                .expect(201)
                .id();
        assertThat(after).isNotEqualTo(before);
        assertThat(onceServed(() -> ada.on(1).withKey("before").order(mug(), 1)).id())
                .isEqualTo(before);
        assertThat(onceServed(() -> ada.withKey("paid").order(Trading.PAID_ORDER))
                        .id())
                .isEqualTo(notes.id("paid"));
        onceServed(() -> ada.cancel(before)).expect(200);
        await().untilAsserted(() -> assertThat(shop.backends().topic("order").typesOf(before))
                .containsExactly("order.placed", "order.cancelled"));
        assertThat(person("admin").get("/admin/audit").expect(200).at("/violations"))
                .isEmpty();

        group.start();
        await().until(() -> hasOrder(killed, after));
    }

    @Test
    @Order(3)
    void aGroupThatWasStoppedWholeComesBackFromItsMostAdvancedMember() {
        group.members().getFirst().stop();
        String missedByTheFirst = onceServed(
                        () -> person("ada").withKey("missed").order(mug(), 1))
                .expect(201)
                .id();

        group.members().forEach(ServerProcess::kill);
        person("ada").order(mug(), 1).expectProblem(503, "unavailable");
        group.start();

        assertThat(onceServed(() -> person("ada").get("/orders/" + missedByTheFirst))
                        .status())
                .isEqualTo(200);
        await().until(() -> group.members().stream().allMatch(member -> hasOrder(member, missedByTheFirst)));
    }

    @Test
    @Order(4)
    void behindAnAddressThatMovesLateNothingIsReadFromAMemberThatIsBehind() throws SQLException {
        ServerProcess former = group.primary();
        ServerProcess next =
                group.members().stream().filter(not(former::equals)).findFirst().orElseThrow();
        try (var address = new Link(former.endpoint());
                Connection stall = group.connectTo(former).getConnection()) {
            startShopOn(List.of(address.endpoint()));
            long available = mug().stock().available();
            group.appoint(next);
            // It lets the member be read, and keeps it from applying the change.
            stall.createStatement().execute("LOCK TABLES stock READ");
            group.sqlOn(next)
                    .sql("UPDATE stock SET received = received + 5, available = available + 5 WHERE sku = 'MUG'")
                    .update();

            person("admin").get("/admin/stock?sku=MUG").expectProblem(503, "unavailable");

            address.moveTo(next.endpoint());
            stall.createStatement().execute("UNLOCK TABLES");
            assertThat(onceServed(() -> person("admin").get("/admin/stock?sku=MUG"))
                            .number("/available"))
                    .isEqualTo(available + 5);
            onceServed(() -> person("ada").withKey("moved").order(mug(), 1)).expect(201);
        }
    }

    private static void startShopOn(List<Endpoint> addresses) {
        shop = TestShop.startingFrom(
                (_, clock) -> clock.advanceTo(notes.stoppedAt()),
                List.of(
                        "spring.profiles.active=default",
                        "hotcart.admin.email=admin@example.com",
                        "hotcart.admin.password=hotcart-demo",
                        "spring.datasource.url=" + MovedGroup.urlOf(addresses),
                        "spring.datasource.password=" + group.password(),
                        "spring.datasource.username=" + Mysql.USER));
    }

    /** Asks again for as long as the answer is 503, as a client should. */
    private static Answer onceServed(Callable<Answer> request) {
        return await().atMost(Duration.ofMinutes(1)).until(request, answer -> answer.status() != 503);
    }

    private static boolean hasOrder(ServerProcess member, String id) {
        return group.sqlOn(member)
                        .sql("SELECT COUNT(*) FROM orders WHERE id = ?")
                        .param(id)
                        .query(Long.class)
                        .single()
                == 1;
    }

    private static Client person(String name) {
        return notes.person(name, shop.visitor());
    }

    private static Item mug() {
        return new Item("MUG", "", person("admin"));
    }
}
