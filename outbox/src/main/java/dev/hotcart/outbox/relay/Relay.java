package dev.hotcart.outbox.relay;

import dev.hotcart.common.capacity.Chore;
import dev.hotcart.common.capacity.Rush;
import dev.hotcart.outbox.EventTap;
import dev.hotcart.outbox.Lease;
import dev.hotcart.outbox.relay.OutboxTable.Row;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.IntStream;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Profile;
import org.springframework.core.NestedRuntimeException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.stereotype.Component;

/** Sends the outbox to Kafka, and deletes a row only once Kafka has acknowledged it. */
@Component
@Profile("!rehearsal")
class Relay {

    private static final int MAX_ROWS = 2_000;

    private final OutboxTable table;
    /** Two relays for a moment are harmless: each sends a key's events in order, so the second only repeats them. */
    private final Lease lease;

    private final Topics topics;
    private final KafkaTemplate<String, String> kafka;
    private final List<EventTap> taps;

    /** MySQL sends every row that was asked for, read or not, so this shrinks while the events are large. */
    private int rowsToRead = MAX_ROWS;

    Relay(OutboxTable table, JdbcClient jdbc, Topics topics, KafkaTemplate<String, String> kafka, List<EventTap> taps) {
        this.taps = taps;
        this.table = table;
        this.lease = new Lease(jdbc, "outbox_lease");
        this.topics = topics;
        this.kafka = kafka;
    }

    @Bean
    Chore relaying(Rush rush) {
        // In a sale it rests between rounds, since fewer and larger ones cost less.
        return new Chore("relay", table.relayPace(), () -> rush.giveWay(this::drain));
    }

    private void drain() {
        boolean more = true;
        // An instance that cannot reach Kafka lets the lease run out, as another may be able to.
        while (more && topics.areReachable() && lease.isHeld()) {
            List<Row> rows = table.oldest(rowsToRead);
            if (!rows.isEmpty()) {
                table.relayPace().wake();
                List<String> payloads =
                        rows.stream().map(row -> row.message().payload()).toList();
                taps.forEach(tap -> tap.accept(payloads));
            }
            boolean large = OutboxTable.areAsLargeAsOneRead(rows);
            List<Row> acknowledged = new ArrayList<>();
            for (List<Row> wave : inWaves(rows)) {
                List<Row> sent = send(wave);
                acknowledged.addAll(sent);
                if (sent.size() < wave.size()) {
                    break;
                }
            }
            table.delete(acknowledged);
            more = acknowledged.size() == (large ? rows.size() : rowsToRead);
            rowsToRead = large ? rows.size() : Math.min(2 * rowsToRead, MAX_ROWS);
        }
    }

    /**
     * A wave holds at most one event of each key. Were two in flight, the first could time out and the second arrive,
     * out of order.
     */
    private static Collection<List<Row>> inWaves(List<Row> rows) {
        Map<String, Integer> seen = new HashMap<>();
        Map<Integer, List<Row>> waves = new TreeMap<>();
        for (Row row : rows) {
            waves.computeIfAbsent(seen.merge(row.message().key(), 1, Integer::sum), _ -> new ArrayList<>())
                    .add(row);
        }
        return waves.values();
    }

    /** Returns the rows that Kafka acknowledged. The producer's timeouts bound every wait here. */
    private List<Row> send(List<Row> wave) {
        List<CompletableFuture<?>> sends = new ArrayList<>();
        try {
            for (Row row : wave) {
                Message message = row.message();
                if (!topics.canSendTo(message.topic())) {
                    break;
                }
                sends.add(kafka.send(message.topic(), message.key(), message.payload()));
            }
        } catch (NestedRuntimeException | org.apache.kafka.common.KafkaException e) {
            topics.doubt(e);
        }
        return IntStream.range(0, sends.size())
                .filter(i -> succeeded(sends.get(i)))
                .mapToObj(wave::get)
                .toList();
    }

    private boolean succeeded(CompletableFuture<?> send) {
        try {
            send.join();
            return true;
        } catch (CompletionException e) {
            topics.doubt(e);
            return false;
        }
    }
}
