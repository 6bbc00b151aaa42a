package dev.hotcart.app;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookSigningException;
import dev.hotcart.infra.Servers;
import dev.hotcart.infra.TestServers;
import dev.hotcart.infra.server.Certificate;
import dev.hotcart.infra.server.SecureServers;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

/** The recipes of docs/operations.md: TLS to every server, secrets from files, and two webhook secrets at once. */
@EnabledIf(TestServers.LOCAL)
class ProductionIT {

    private static final String OLD_SECRET = "whsec_" + "b2xk".repeat(8);
    private static final String NEW_SECRET = "whsec_" + "bmV3".repeat(8);
    private static final String OTHER_SECRET = "whsec_" + "YW55".repeat(8);

    private static SecureServers servers;

    @TempDir
    Path directory;

    @BeforeAll
    static void start() {
        servers = new SecureServers(TestServers.newHome());
        servers.start();
    }

    @AfterAll
    static void stop() {
        servers.close();
    }

    @Test
    void itSellsOverTlsWithSecretsFromFilesAndTakesBothWebhookSecrets() throws Exception {
        Map<String, String> environment = environment("VERIFY_IDENTITY");
        environment.put(
                "JAVA_TOOL_OPTIONS",
                "-Djavax.net.ssl.trustStore=\"%s\" -Djavax.net.ssl.trustStorePassword=%s"
                        .formatted(servers.certificate().trustStore(), Certificate.STORE_PASSWORD));
        try (PackagedShop shop = new PackagedShop(directory, environment)) {
            shop.awaitReady();
            Client admin = shop.logIn("owner@example.com", "a long secret");
            admin.post("/admin/products", json("{'name':'Tea','variants':[{'sku':'TEA','price':500}]}"))
                    .expect(201);
            new Item("TEA", "", admin).restock(2).expect(201);

            for (String secret : List.of(OLD_SECRET, NEW_SECRET)) {
                String order = admin.order(json("{'lines':[{'sku':'TEA','quantity':1}]}"))
                        .expect(201)
                        .id();
                pay(shop.visitor(), order, OTHER_SECRET).expectProblem(401, "invalid-signature");
                pay(shop.visitor(), order, secret).expect(200);
                assertThat(admin.statusOf(order)).isEqualTo("PAID");
            }

            admin.post("/admin/shipping-methods", json("{'name':'Post','price':400}"))
                    .expect(201);
            new Item("TEA", "", admin).restock(1).expect(201);
            admin.order(json("{'lines':[{'sku':'TEA','quantity':1}]}")).expectProblem(422, "address-required");

            // A sale on the leaderboard has been through Kafka's producer, a consumer and Redis.
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> admin.get("/leaderboards/best-sellers?period=all")
                            .text("/items/0/units")
                            .equals("2"));
            await().atMost(Duration.ofMinutes(1))
                    .until(() ->
                            admin.getRoot("/actuator/health").text("/status").equals("UP"));
            assertThat(shop.log()).doesNotContain(" ERROR ", servers.access().mysqlPassword(), NEW_SECRET);
        }
    }

    @Test
    void aCertificateThatIsNotTrustedIsRefusedAndTheLogSaysSo() throws IOException {
        // REQUIRED checks no certificate, and the shop would not start without MySQL.
        try (PackagedShop shop = new PackagedShop(directory, environment("REQUIRED"))) {
            shop.awaitReady();
            shop.awaitLog("Kafka is down");

            assertThat(shop.log())
                    .containsPattern("Redis is down.*certification path")
                    .containsPattern("Kafka is down.*certification path");
            assertThat(shop.visitor().getRoot("/actuator/health").text("/status"))
                    .isEqualTo("DEGRADED");
        }
    }

    private Map<String, String> environment(String sslMode) throws IOException {
        Servers at = servers.access();
        return new HashMap<>(Map.of(
                "SPRING_CONFIG_IMPORT",
                "configtree:" + writeSecrets(at.mysqlUser(), at.mysqlPassword()) + "/",
                "SPRING_DATASOURCE_URL",
                "jdbc:mysql://%s/hotcart?sslMode=%s".formatted(at.mysql(), sslMode),
                "HOTCART_REDIS_NODES",
                at.redis().getFirst().toString(),
                "HOTCART_REDIS_TLS",
                "true",
                "SPRING_KAFKA_BOOTSTRAP_SERVERS",
                at.kafka().toString(),
                "SPRING_KAFKA_SECURITY_PROTOCOL",
                "SASL_SSL",
                "SPRING_KAFKA_PROPERTIES_SASL_MECHANISM",
                "PLAIN",
                "HOTCART_ADMIN_EMAIL",
                "owner@example.com"));
    }

    private Path writeSecrets(String user, String password) throws IOException {
        String kafkaLogin =
                "org.apache.kafka.common.security.plain.PlainLoginModule required username=\"%s\" password=\"%s\";"
                        .formatted(user, password);
        Map<String, String> secrets = Map.of(
                "spring.datasource.password",
                password,
                "hotcart.redis.username",
                user,
                "hotcart.redis.password",
                password,
                "spring.kafka.properties.sasl.jaas.config",
                kafkaLogin,
                "hotcart.admin.password",
                "a long secret",
                "hotcart.webhook.secret",
                NEW_SECRET + "\n" + OLD_SECRET);
        Path folder = Files.createDirectory(directory.resolve("secrets"));
        for (var secret : secrets.entrySet()) {
            // As echo and editors write them.
            Files.writeString(folder.resolve(secret.getKey()), secret.getValue() + "\n");
        }
        return folder;
    }

    private static Answer pay(Client provider, String order, String secret) throws WebhookSigningException {
        String body = json(
                "{'type':'payment.succeeded','data':{'paymentId':'pay_%1$s','orderId':'%1$s','amount':500,'currency':'USD'}}",
                order);
        long now = Instant.now().getEpochSecond();
        return provider.with("webhook-id", order)
                .with("webhook-timestamp", Long.toString(now))
                .with("webhook-signature", new Webhook(secret).sign(order, now, body))
                .post("/webhooks/payments", body);
    }
}
