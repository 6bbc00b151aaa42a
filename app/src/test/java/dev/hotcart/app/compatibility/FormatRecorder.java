package dev.hotcart.app.compatibility;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.hotcart.app.PackagedShop;
import dev.hotcart.testkit.Backends;
import dev.hotcart.testkit.Mailbox;
import dev.hotcart.testkit.TestShop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

/** A tool that makes a {@link Format} by running a built release. It runs only when named: see CONTRIBUTING.md. */
class FormatRecorder {

    private final Format format = new Format(setting("hotcart.format"));
    private final Path release = Path.of(setting("hotcart.release"));

    @Test
    void record(@TempDir Path directory) throws IOException, SQLException {
        Awaitility.setDefaultTimeout(Duration.ofMinutes(1));
        // Fails if the format exists: what was released does not change.
        Files.createDirectory(format.folder());
        Files.copy(release.resolve("docs/openapi.json"), format.openApi());

        TestShop.stop();
        // So that every mail stays owed.
        Mailbox.shared().link().down().inject();
        try (Backends backends = new Backends()) {
            Notes notes = trade(backends, directory);
            Files.writeString(
                    format.notes(),
                    new JsonMapper().writerWithDefaultPrettyPrinter().writeValueAsString(notes) + "\n");
            RedisDump.save(backends.redis(), format.redis());
            MysqlDump.save(backends.sql(), format.mysql());
            KafkaDump.save(backends, format.kafka());
        }
    }

    private Notes trade(Backends backends, Path directory) throws IOException, SQLException {
        // Closed last, so the lock outlasts the shop.
        try (Connection blocker = backends.dataSource().getConnection();
                Statement statement = blocker.createStatement();
                PackagedShop shop = new PackagedShop(release, directory, environment(backends))) {
            shop.awaitReady();
            Trading trading = new Trading(shop.visitor());
            trading.whileAllIsWell();
            trading.withCouponsPartialRefundsAndADraw();
            statement.execute("LOCK TABLES outbox_applied READ");
            trading.whileConsumersAreStuck();
            // Never healed, or the shop would send its outbox while it stops.
            backends.kafkaLink().down().inject();
            trading.whileKafkaIsDown();
            trading.readEverything();
            return trading.notes();
        }
    }

    private static Map<String, String> environment(Backends backends) {
        return Stream.of(backends.settings(), Trading.SETTINGS, Mailbox.shared().settings())
                .flatMap(List::stream)
                .map(setting -> setting.split("=", 2))
                .collect(toMap(pair -> pair[0].toUpperCase(Locale.ROOT).replaceAll("[.-]", "_"), pair -> pair[1]));
    }

    private static String setting(String name) {
        return requireNonNull(System.getProperty(name), "Set -D" + name);
    }
}
