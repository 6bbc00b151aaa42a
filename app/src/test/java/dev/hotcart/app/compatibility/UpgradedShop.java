package dev.hotcart.app.compatibility;

import dev.hotcart.testkit.Backends;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Mailbox;
import dev.hotcart.testkit.TestShop;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** Today's shop, started on a format's data at the moment when the release stopped, whatever today's date is. */
record UpgradedShop(TestShop running, Notes notes) {

    /** No demo data, and an inbox's stream ends soon, so that it can be read like any answer. */
    private static final List<String> SETTINGS = List.of(
            "spring.profiles.active=default", "hotcart.inbox.stream-lifetime=1s", "hotcart.inbox.heartbeat=200ms");

    static UpgradedShop from(Format format) {
        Notes notes = new JsonMapper().readValue(format.notes(), Notes.class);
        TestShop running = TestShop.startingFrom(
                (backends, clock) -> {
                    restore(format, backends);
                    clock.advanceTo(notes.stoppedAt());
                },
                Stream.of(Trading.SETTINGS, SETTINGS, Mailbox.shared().settings())
                        .flatMap(List::stream)
                        .toList());
        // Again, or after a slow start the release's cache entries would be too old to be read.
        running.clock().advanceTo(notes.stoppedAt());
        return new UpgradedShop(running, notes);
    }

    /** With the token that the release gave out. */
    Client person(String name) {
        return notes.person(name, running.visitor());
    }

    String id(String name) {
        return notes.id(name);
    }

    private static void restore(Format format, Backends backends) {
        MysqlDump.load(format.mysql(), backends.dataSource());
        KafkaDump.load(format.kafka(), backends);
        RedisDump.load(format.redis(), backends.redis());
        // Each test shop has a topic prefix of its own.
        backends.sql()
                .sql("UPDATE outbox_event SET topic = CONCAT(?, SUBSTRING_INDEX(topic, '.', -1))")
                .param(backends.topic("").name())
                .update();
        // Leases and claims run on MySQL's clock, which no test can set.
        List<String> tables =
                backends.sql().sql("SHOW TABLES").query(String.class).list();
        Map.of("outbox_lease", "expires_at", "drop_lease", "expires_at", "outbox_call", "claimed_until")
                .forEach((table, column) -> {
                    if (tables.contains(table)) {
                        backends.sql()
                                .sql("UPDATE %1$s SET %2$s = '2000-01-01' WHERE %2$s IS NOT NULL"
                                        .formatted(table, column))
                                .update();
                    }
                });
    }
}
