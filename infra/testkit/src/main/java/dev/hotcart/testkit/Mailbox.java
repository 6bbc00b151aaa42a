package dev.hotcart.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.Predicate.not;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.infra.ServerProcess;
import dev.hotcart.infra.TestServers;
import dev.hotcart.infra.server.Home;
import dev.hotcart.infra.server.Mailpit;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A Mailpit that the tests of this JVM share, and the link through which a shop reaches it. */
public final class Mailbox {
    /** A mail as its reader sees it. {@code source} has the headers too. */
    public record Mail(String subject, String from, String toName, String text, String html, String source) {
        public String token() {
            return TOKEN.matcher(text).results().findFirst().orElseThrow().group(1);
        }
    }

    private static final Pattern TOKEN = Pattern.compile("token=(\\w+)");
    private static @Nullable Mailbox shared;

    private final Client api;
    private final Link link;

    private Mailbox() {
        Home home = new Home(TestServers.newHome());
        Mailpit mailpit = Mailpit.in(home);
        ServerProcess process = new ServerProcess(home, mailpit);
        process.start();
        api = new Client(_ -> "http://" + process.endpoint(), 0, Map.of(), "");
        link = new Link(mailpit.smtp());
    }

    public static synchronized Mailbox shared() {
        if (shared == null) {
            shared = new Mailbox();
        }
        return shared;
    }

    /** The shared shop, but with mail. */
    public TestShop shop(String... settings) {
        return TestShop.with(
                Stream.concat(settings().stream(), Stream.of(settings)).toArray(String[]::new));
    }

    /** As in production: the mailed link opens the account. */
    public Client signUp(TestShop shop, String email, String name) {
        shop.visitor()
                .post(
                        "/customers",
                        JsonMapper.shared()
                                .writeValueAsString(
                                        Map.of("email", email, "password", TestShop.PASSWORD, "name", name)))
                .expect(201);
        shop.visitor()
                .post(
                        "/email-verifications/confirm",
                        Json.json("{'token':'%s'}", await(email, "Verify").token()))
                .expect(204);
        return shop.logIn(email, TestShop.PASSWORD);
    }

    public List<String> settings() {
        return List.of(
                "spring.mail.host=127.0.0.1",
                "spring.mail.port=" + link.endpoint().port(),
                "hotcart.shop.url=https://shop.test/");
    }

    public Link link() {
        return link;
    }

    /** Waits for one whose subject holds this text, and fails if there are two. */
    public Mail await(String address, String subject) {
        List<Mail> found = Awaitility.await().until(() -> find(address, subject), not(List::isEmpty));
        assertThat(found).hasSize(1);
        return found.getFirst();
    }

    /** Newest first. */
    public List<Mail> find(String address, String subject) {
        return Json.parse(get("search?limit=1000&query=" + URLEncoder.encode("to:" + address, UTF_8)))
                .get("messages")
                .valueStream()
                .filter(summary -> summary.get("Subject").asString().contains(subject))
                .map(summary -> read(summary.get("ID").asString()))
                .toList();
    }

    private Mail read(String id) {
        JsonNode mail = Json.parse(get("message/" + id));
        return new Mail(
                mail.get("Subject").asString(),
                mail.at("/From/Address").asString(),
                mail.at("/To/0/Name").asString(),
                mail.get("Text").asString(),
                mail.get("HTML").asString(),
                get("message/" + id + "/raw"));
    }

    private String get(String path) {
        return api.getRoot("/api/v1/" + path).expect(200).body();
    }
}
