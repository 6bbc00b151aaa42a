package dev.hotcart.app;

import static dev.hotcart.testkit.Crowd.inTurns;
import static dev.hotcart.testkit.Json.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.Json;
import dev.hotcart.testkit.Project;
import dev.hotcart.testkit.TestShop;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A drop as the modules beside it show it: in the cart, the inbox, the audit and the docs. */
class DrawJourneyTest {
    private static final Pattern PYTHON_BLOCK = Pattern.compile("```python\\n([^`]*)```");

    private final TestShop shop = TestShop.shared();
    private final List<Item> sizes = List.of(shop.newItem(1000, 1), shop.newItem(1000, 1));
    private final Instant start = shop.clock().instant().plusSeconds(60);

    @Test
    void aCartShowsALimitAcrossItsLines() {
        schedule("open");
        Client customer = shop.newCustomer();
        assertThat(put(customer, 0).texts("/lines", "status")).containsExactly("SALE_NOT_OPEN");
        shop.clock().advanceTo(start);

        assertThat(put(customer, 0).texts("/lines", "mayBuy")).containsExactly("1");
        assertThat(put(customer, 1).texts("/lines", "status")).containsExactly("LIMIT_REACHED", "LIMIT_REACHED");
        customer.withNewKey().post("/cart/checkout").expectProblem(409, "limit-reached");
    }

    @Test
    void aDrawCannotBeOrderedByCart() {
        schedule("draw");
        shop.clock().advanceTo(start);
        Client customer = shop.newCustomer();

        assertThat(put(customer, 0).texts("/lines", "status")).containsExactly("DRAW_ONLY");
        customer.withNewKey().post("/cart/checkout").expectProblem(409, "draw-only");
    }

    @Test
    void theInboxTellsTheWinnerAndAtTheEndTheRest() {
        String drop = schedule("draw");
        shop.clock().advanceTo(start);
        List<Client> people = shop.newCustomers(2);
        people.forEach(each -> enter(each, drop));

        JsonNode won = firstNoticeOf(people.get(0));
        shop.admin().delete("/admin/drops/" + drop).expect(204);
        JsonNode lost = firstNoticeOf(people.get(1));

        assertThat(Stream.of("type", "dropId", "orderId")
                        .map(field -> won.path(field).asString()))
                .containsExactly("drop.won", drop, people.get(0).get("/orders").text("/items/0/id"));
        assertThat(Stream.of("type", "dropId", "reason")
                        .map(field -> lost.path(field).asString()))
                .containsExactly("drop.lost", drop, "drop-ended");
        assertThat(shop.admin().get("/admin/audit").text("/ok")).isEqualTo("true");
    }

    @Test
    void theDocsScriptAcceptsAnHonestDrawAndCatchesARiggedOne() throws Exception {
        String drop = schedule("draw");
        List<Client> people = shop.newCustomers(111);
        inTurns(110, 10, i -> enter(people.get(i), drop));
        shop.clock().advanceTo(start);
        enter(people.getLast(), drop);

        assertThat(check(drop)).contains("111 entries");
        shop.admin().delete("/admin/drops/" + drop).expect(204);
        await().until(() ->
                shop.admin().get("/admin/drops/" + drop + "/results").number("/items/0/waiting") == 0);
        shop.backends()
                .sql()
                .sql("UPDATE drop_entry SET place = 1 WHERE id = ?")
                .param(shop.visitor().get("/drops/" + drop + "/draw").text("/items/9/entryId"))
                .update();
        assertThat(check(drop)).contains("AssertionError");
    }

    private String check(String drop) throws IOException {
        String script = PYTHON_BLOCK
                .matcher(Files.readString(Project.ROOT.resolve("docs/drops.md")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        Process python;
        try {
            python = new ProcessBuilder(
                            "python3", "-c", script, shop.visitor().urls().apply(0) + "/api/v1/drops/" + drop)
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException _) {
            return Assumptions.abort("Needs python3");
        }
        return new String(python.getInputStream().readAllBytes(), UTF_8);
    }

    private String schedule(String mode) {
        return shop.admin()
                .post(
                        "/admin/drops",
                        json(
                                "{'name':'Shoe','skus':['%s','%s'],'startsAt':'%s','endsAt':'%s','limitPerCustomer':1,'mode':'%s'}",
                                sizes.get(0).sku(), sizes.get(1).sku(), start, start.plusSeconds(600), mode))
                .expect(201)
                .id();
    }

    private Answer put(Client customer, int size) {
        return customer.put(
                        "/cart/lines",
                        json("{'sku':'%s','quantity':1}", sizes.get(size).sku()))
                .expect(200);
    }

    private Answer enter(Client customer, String drop) {
        return customer.put(
                        "/drops/" + drop + "/entry",
                        json("{'sku':'%s','quantity':1}", sizes.getFirst().sku()))
                .expect(200);
    }

    private static JsonNode firstNoticeOf(Client customer) {
        HttpClient http = HttpClient.newHttpClient();
        try {
            return http.sendAsync(customer.request("/api/v1/me/events").build(), HttpResponse.BodyHandlers.ofLines())
                    .thenApplyAsync(stream -> stream.body()
                            .filter(line -> line.startsWith("data: "))
                            .findFirst()
                            .orElseThrow())
                    .thenApply(line -> Json.parse(line.substring("data: ".length())))
                    .orTimeout(30, TimeUnit.SECONDS)
                    .join();
        } finally {
            http.shutdownNow();
        }
    }
}
