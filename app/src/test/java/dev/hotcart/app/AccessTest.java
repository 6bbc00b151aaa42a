package dev.hotcart.app;

import static dev.hotcart.testkit.Json.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.customer.Customers;
import dev.hotcart.customer.LinkRequested;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Json;
import dev.hotcart.testkit.TestShop;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.core.io.ClassPathResource;

/** Calls every route of the OpenAPI document as every kind of caller, and compares who gets in with {@code access.txt}. */
class AccessTest {
    private record Visitor(String name, Set<String> counts, Supplier<Client> client) {}

    private final TestShop shop = TestShop.shared();
    private final HttpClient http = HttpClient.newHttpClient();

    @AfterEach
    void closeStreams() {
        http.shutdownNow();
    }

    @Test
    void eachRouteLetsInExactlyThoseWhomTheTableNames() throws IOException {
        Map<String, Set<String>> table = readTable();
        Map<String, Route> routes = Route.all(shop).stream().collect(toMap(Route::toString, route -> route));
        assertThat(routes.keySet()).containsExactlyInAnyOrderElementsOf(table.keySet());
        List<Visitor> visitors = visitors();

        table.forEach((name, allowed) -> {
            Route route = routes.get(name);
            assertThat(route.operation().has("security"))
                    .as("%s is documented to need a token", route)
                    .isEqualTo(!allowed.contains("anyone"));
            for (Visitor visitor : visitors) {
                String refusal = visitor.counts().size() == 1 ? "unauthenticated" : "forbidden";
                assertThat(refusalOf(route, visitor.client().get()))
                        .as("%s as %s", route, visitor.name())
                        .isEqualTo(Collections.disjoint(allowed, visitor.counts()) ? refusal : "");
            }
        });
    }

    @Test
    void headIsGuardedAsGetIs() {
        assertThat(shop.visitor().send("HEAD", "/products", "").status()).isEqualTo(200);
        assertThat(shop.newCustomer().send("HEAD", "/admin/orders", "").status())
                .isEqualTo(403);
    }

    private List<Visitor> visitors() {
        List<Visitor> visitors = new ArrayList<>(List.of(
                new Visitor("no token", Set.of("anyone"), shop::visitor),
                new Visitor(
                        "a bad token", Set.of("anyone"), () -> shop.visitor().as("", "not a token")),
                new Visitor("a customer", Set.of("anyone", "person"), shop::newCustomer)));
        List<String> roles = List.of("ADMIN", "CATALOG", "WAREHOUSE", "SUPPORT");
        for (String role : roles) {
            Set<String> counts = new HashSet<>(role.equals("ADMIN") ? roles : List.of(role));
            counts.add("anyone");
            Client key = shop.newApiKey(role);
            visitors.add(new Visitor("a key for " + role, Set.copyOf(counts), () -> key));
            counts.add("person");
            Client person = newStaff(role);
            visitors.add(new Visitor(role, counts, () -> person));
        }
        return visitors;
    }

    private Client newStaff(String role) {
        String email = UUID.randomUUID() + "@example.com";
        String id = shop.admin()
                .post("/admin/staff", json("{'email':'%s','name':'Grace','role':'%s'}", email, role))
                .id();
        String token = shop.bean(0, Customers.class)
                .issueLink(Long.parseLong(id), LinkRequested.Purpose.INVITATION)
                .orElseThrow()
                .token();
        shop.visitor()
                .post("/password-resets/confirm", json("{'token':'%s','password':'long enough'}", token))
                .expect(204);
        return shop.logIn(email, "long enough");
    }

    /** Empty if the caller got past the guard. Only a refusal's body is read, because a stream's has no end. */
    private String refusalOf(Route route, Client client) {
        HttpRequest request = client.request("/api/v1" + route.samplePath())
                .method(route.method(), HttpRequest.BodyPublishers.ofString("{}"))
                .build();
        HttpResponse<Stream<String>> answer =
                http.sendAsync(request, HttpResponse.BodyHandlers.ofLines()).join();
        assertThat(answer.statusCode()).as("%s", route).isLessThan(500).isNotEqualTo(429);
        try (Stream<String> body = answer.body()) {
            String code = Set.of(401, 403).contains(answer.statusCode())
                    ? Json.parse(body.collect(joining())).get("code").asString()
                    : "";
            return code.equals("invalid-signature") ? "" : code;
        }
    }

    private static Map<String, Set<String>> readTable() throws IOException {
        Map<String, Set<String>> table = new LinkedHashMap<>();
        new ClassPathResource("access.txt")
                .getContentAsString(UTF_8)
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> List.of(line.split(" +", -1)))
                .forEach(words -> words.subList(1, words.size() - 1)
                        .forEach(method -> table.put(
                                method + " " + words.getLast(),
                                Set.of(words.getFirst().split(",", -1)))));
        return table;
    }
}
