package dev.hotcart.app;

import static dev.hotcart.testkit.Json.json;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Backends;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Fault;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class PackagedJarIT {

    @AutoClose
    private final Backends backends = new Backends();

    @TempDir
    Path directory;

    @Test
    void withComposesVariablesItWaitsForMysqlAndSellsWithoutRedisOrKafka() throws IOException {
        Fault.Healing mysql = backends.mysqlLink().down().inject();
        Fault.Healing redis = backends.redisLink().down().inject();
        Fault.Healing kafka = backends.kafkaLink().down().inject();
        try (PackagedShop shop = new PackagedShop(directory, composeEnvironment())) {
            shop.awaitLog("Retrying in");
            mysql.close();
            shop.awaitReady();

            Client admin = shop.logIn("admin@example.com", "hotcart-demo");
            String id = admin.order(json("{'lines':[{'sku':'MUG-WHITE','quantity':1}]}"))
                    .expect(201)
                    .id();
            assertThat(admin.pay(id).text("/status")).isEqualTo("PAID");
            shop.awaitLog("Kafka is down");
            assertThat(admin.getRoot("/actuator/health").expect(200).text("/status"))
                    .isEqualTo("DEGRADED");

            redis.close();
            kafka.close();
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> admin.get("/admin/audit").number("/outboxBacklog") == 0);
            shop.awaitLog("Redis is back");
            assertThat(shop.log())
                    .containsOnlyOnce("Redis is down")
                    .containsOnlyOnce("Kafka is down")
                    .doesNotContain(" ERROR ");
        }
    }

    @Test
    void withoutTheDemoProfileThereIsNoDefaultSecretAndNoDemoRoute() throws IOException {
        Map<String, String> environment = testServerEnvironment();
        environment.putAll(Map.of(
                "HOTCART_ADMIN_EMAIL",
                "owner@example.com",
                "HOTCART_ADMIN_PASSWORD",
                "a long secret",
                "HOTCART_SHOP_CURRENCY",
                "JPY",
                "HOTCART_SHOP_ZONE",
                "Asia/Tokyo",
                "HOTCART_ORDER_PAY_WITHIN",
                "90s"));
        try (PackagedShop shop = new PackagedShop(directory, environment)) {
            shop.awaitReady();
            Client admin = shop.logIn("owner@example.com", "a long secret");

            assertThat(admin.get("/products").at("/items")).isEmpty();
            admin.post("/admin/products", json("{'name':'Tea','variants':[{'sku':'TEA','price':500}]}"))
                    .expect(201);
            new Item("TEA", "", admin).restock(1).expect(201);
            Answer order =
                    admin.order(json("{'lines':[{'sku':'TEA','quantity':1}]}")).expect(201);

            assertThat(List.of(order.text("/currency"), admin.get("/shop").text("/zone")))
                    .containsExactly("JPY", "Asia/Tokyo");
            assertThat(Instant.parse(order.text("/expiresAt")))
                    .isEqualTo(Instant.parse(order.text("/createdAt")).plusSeconds(90));
            admin.pay(order.id()).expectProblem(404, "not-found");
            admin.post("/demo/customers", json("{'count':1}")).expectProblem(404, "not-found");
            admin.post("/webhooks/payments", "{}").expectProblem(401, "invalid-signature");
            admin.post("/sessions", json("{'email':'admin@example.com','password':'hotcart-demo'}"))
                    .expect(401);
            assertThat(shop.log())
                    .doesNotContain(
                            " ERROR ",
                            "a long secret",
                            admin.headers().get("Authorization").substring("Bearer ".length()));
        }
    }

    /** Exactly compose's variables. Only a server's address and login get other values. */
    private Map<String, String> composeEnvironment() throws IOException {
        JsonNode compose =
                new JsonMapper().valueToTree(new Yaml().load(Files.readString(Project.ROOT.resolve("compose.yaml"))));
        Map<String, String> here = testServerEnvironment();
        here.putAll(Map.of(
                "SPRING_MAIL_HOST", "127.0.0.1", "SPRING_MAIL_PORT", "1", "HOTCART_SHOP_URL", "http://127.0.0.1:8080"));
        return compose.at("/services/app/environment")
                .propertyStream()
                .collect(toMap(
                        Map.Entry::getKey,
                        variable -> here.getOrDefault(
                                variable.getKey(), variable.getValue().asString())));
    }

    private Map<String, String> testServerEnvironment() {
        Map<String, String> environment = new HashMap<>();
        for (String setting : backends.settings()) {
            String[] pair = setting.split("=", 2);
            environment.put(pair[0].toUpperCase(Locale.ROOT).replaceAll("[.-]", "_"), pair[1]);
        }
        return environment;
    }
}
