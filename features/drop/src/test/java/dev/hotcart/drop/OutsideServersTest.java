package dev.hotcart.drop;

import static dev.hotcart.testkit.Json.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.drop.beacon.QuicknetTest;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.FakeServer;
import dev.hotcart.testkit.FakeServer.Reply;
import dev.hotcart.testkit.FakeTurnstile;
import dev.hotcart.testkit.OwnShop;
import dev.hotcart.testkit.Project;
import dev.hotcart.testkit.TestShop;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

/** A shop with a beacon and a bot check, as in production. */
@OwnShop
class OutsideServersTest {
    private static final FakeServer FIRST_RELAY = new FakeServer(_ -> Reply.of(404, ""));
    private static final FakeServer SECOND_RELAY = new FakeServer(_ -> Reply.of(404, ""));
    private static final FakeTurnstile TURNSTILE = new FakeTurnstile();

    private final TestShop shop = TestShop.with(Stream.concat(
                    TURNSTILE.settings().stream(),
                    Stream.of("hotcart.draw.beacon-urls=" + FIRST_RELAY.url() + "," + SECOND_RELAY.url()))
            .toArray(String[]::new));

    @BeforeEach
    void theServersAreWell() {
        TURNSTILE.recover();
        Stream.of(FIRST_RELAY, SECOND_RELAY).forEach(relay -> relay.reply(_ -> Reply.of(404, "")));
    }

    @Test
    void theRoundIsNamedAtOnceAndLiesAfterTheCloseWhereverTheStartIsMoved() {
        TestDrop draw = TestDrop.draw(shop, 1);
        draw.enter(human(shop.newCustomer()), 0, 1).expect(200);
        Answer scheduled = shop.visitor().get(draw.path());
        assertThat(timeOf(scheduled))
                .isBetween(draw.startsAt().plusSeconds(30), draw.startsAt().plusSeconds(33));
        assertThat(scheduled.body()).doesNotContain("seed");

        Instant now = shop.clock().instant();
        String begun = TestDrop.body(draw.sizes(), now.minusSeconds(600), "'mode':'draw','limitPerCustomer':2");
        Instant moved = timeOf(shop.admin().put("/admin" + draw.path(), begun).expect(200));
        assertThat(moved).isAfter(now.plusSeconds(30));

        shop.clock().advance(Duration.ofSeconds(10));
        assertThat(timeOf(shop.admin().put("/admin" + draw.path(), begun).expect(200)))
                .isEqualTo(moved);
        shop.admin().delete("/admin" + draw.path()).expect(204);
    }

    @Test
    void aDrawWaitsForATrueSignatureAndTheManualsCheckerAgrees() throws Exception {
        TestDrop draw = byRound(TestDrop.draw(shop, 2), 123);
        List<Client> people = shop.newCustomers(6);
        people.forEach(each -> draw.enter(human(each), 0, 1).expect(200));
        draw.start();

        for (Reply wrong : List.of(
                Reply.of(404, "not yet"),
                Reply.of(500, ""),
                round(123, QuicknetTest.ROUND_1000),
                round(1000, QuicknetTest.ROUND_1000))) {
            SECOND_RELAY.reply(_ -> wrong);
            int asked = SECOND_RELAY.received().size();
            await().until(() -> SECOND_RELAY.received().size() > asked + 1);
            Answer waiting = shop.visitor().get(draw.path());
            assertThat(waiting.text("/entriesHash")).hasSize(64);
            assertThat(waiting.text("/seed")).isEmpty();
        }
        draw.enter(human(shop.newCustomer()), 0, 1).expect(200);
        people.getFirst().delete(draw.path() + "/entry").expect(204);
        assertThat(draw.size(0).stock().available()).isEqualTo(2);

        SECOND_RELAY.reply(_ -> round(123, QuicknetTest.ROUND_123));
        draw.awaitRanking();
        await().until(() -> draw.size(0).stock().available() == 0);
        assertThat(draw.ranking("late")).hasSize(7).endsWith("false", "true");
        assertThat(TestDrop.auditOf(shop)).isEmpty();
        assertThat(check(draw)).contains("7 entries are in order");

        SECOND_RELAY.reply(_ -> round(123, QuicknetTest.ROUND_1000));
        assertThat(check(draw)).contains("The seed is not the round's randomness");
    }

    @Test
    void aDropThatStillWaitsForItsSeedDoesNotEndAndGoOnSale() {
        TestDrop line = byRound(TestDrop.line(shop, 1), 1000);
        Client ada = shop.newCustomer();
        line.join(human(ada)).expect(200);
        Instant end = Instant.parse(shop.visitor().get(line.start().path()).text("/endsAt"));

        shop.clock().advanceTo(end.minusSeconds(50));
        await().until(() ->
                Instant.parse(shop.visitor().get(line.path()).text("/endsAt")).isAfter(end));
        shop.clock().advanceTo(end);

        shop.newCustomer().order(line.size(0), 1).expectProblem(403, "not-your-turn");
        SECOND_RELAY.reply(_ -> round(1000, QuicknetTest.ROUND_1000));
        line.awaitState(ada, "TURN");
    }

    @Test
    void aRelayThatHangsOnlyDelaysALine() {
        FIRST_RELAY.hang();
        SECOND_RELAY.reply(_ -> round(1000, QuicknetTest.ROUND_1000));
        TestDrop line = byRound(TestDrop.line(shop, 1), 1000);
        Client ada = shop.newCustomer();
        line.join(human(ada)).expect(200);

        assertThat(line.start().awaitState(ada, "TURN").number("/position")).isEqualTo(1);
    }

    @Test
    void enteringNeedsATokenThatOnlyItsOwnRetryCanUseAgain() {
        TestDrop line = TestDrop.line(shop, 1);
        Client ada = human(shop.newCustomer());
        Client bob = shop.newCustomer();

        line.join(bob).expectProblem(403, "bot-check-failed");
        line.join(bob.with("Bot-Check-Token", "a bot&secret=x")).expectProblem(403, "bot-check-failed");
        line.join(ada).expect(200);
        line.join(ada.on(1)).expect(200);
        line.join(bob.with("Bot-Check-Token", ada.headers().get("Bot-Check-Token")))
                .expectProblem(403, "bot-check-failed");
        line.entryOf(bob).expect(404);
        shop.admin().delete("/admin" + line.path()).expect(204);
    }

    @Test
    void oneTokenOpensOneAccount() {
        Client visitor = human(shop.visitor());

        signUp(shop.visitor()).expectProblem(403, "bot-check-failed");
        signUp(visitor).expect(201);
        signUp(visitor).expectProblem(403, "bot-check-failed");
    }

    @Test
    void whileTheBotCheckIsDownNoOneSlipsThrough() {
        for (Reply broken : List.of(
                Reply.of(502, "<html>"),
                Reply.of(200, ""),
                Reply.of(200, json("{'success':false,'error-codes':['internal-error']}")))) {
            TURNSTILE.server().reply(_ -> broken);
            signUp(human(shop.visitor())).expectProblem(503, "bot-check-unavailable");
        }
        TURNSTILE.server().hang();
        assertThat(signUp(human(shop.visitor())).expect(503).header("Retry-After"))
                .isNotEmpty();
    }

    /** Only past rounds have signatures, so the drop is given one. */
    private TestDrop byRound(TestDrop drop, long round) {
        shop.bean(0, JdbcTemplate.class)
                .update("UPDATE product_drop SET beacon_round = ? WHERE id = ?", round, drop.id());
        return drop;
    }

    private String check(TestDrop drop) throws IOException {
        String script = Pattern.compile("```python\\n([^`]*)```")
                .matcher(Files.readString(Project.ROOT.resolve("docs/drops.md")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        Process python = new ProcessBuilder(
                        "python3",
                        "-c",
                        script,
                        shop.visitor().urls().apply(0) + "/api/v1" + drop.path(),
                        SECOND_RELAY.url())
                .redirectErrorStream(true)
                .start();
        return new String(python.getInputStream().readAllBytes(), UTF_8);
    }

    private static Answer signUp(Client visitor) {
        return visitor.post(
                "/customers",
                json("{'email':'%s@example.com','password':'long enough','name':'Ada'}", UUID.randomUUID()));
    }

    private static Client human(Client client) {
        return client.with("Bot-Check-Token", "human" + UUID.randomUUID());
    }

    private static Reply round(long number, String signature) {
        return Reply.of(200, json("{'round':%d,'signature':'%s'}", number, signature));
    }

    private static Instant timeOf(Answer drop) {
        return Instant.ofEpochSecond(1_692_803_367 + 3 * (drop.number("/beaconRound") - 1));
    }
}
