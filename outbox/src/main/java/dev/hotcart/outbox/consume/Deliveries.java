package dev.hotcart.outbox.consume;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.hotcart.common.Sha256;
import dev.hotcart.common.Unavailable;
import dev.hotcart.common.mysql.MultiRowInsert;
import dev.hotcart.common.mysql.Placeholders;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/**
 * Hands a consumer its records, and sets aside one that fails or that kills its instance. A batch that did so comes again
 * as the first of its partition, so only first batches pay for being counted before they begin.
 */
@Component
class Deliveries {
    private record Partition(String consumer, int number) {}

    private static final int MAX_CRASHES = 3;

    private final Set<Partition> begun = ConcurrentHashMap.newKeySet();
    private final DeadLetters deadLetters;
    private final JdbcTemplate jdbc;

    Deliveries(DeadLetters deadLetters, JdbcTemplate jdbc) {
        this.deadLetters = deadLetters;
        this.jdbc = jdbc;
    }

    void deliver(Subscription<?> subscription, List<ConsumerRecord<String, String>> records) {
        Set<Partition> partitions = records.stream()
                .map(one -> new Partition(subscription.name(), one.partition()))
                .collect(toSet());
        if (begun.containsAll(partitions)) {
            apply(subscription, records);
        } else if (mostCrashesAmong(subscription, records) == 0) {
            applyCounted(subscription, records, partitions);
        } else {
            // One by one, so that the next crash names the record.
            for (ConsumerRecord<String, String> one : records) {
                if (mostCrashesAmong(subscription, List.of(one)) < MAX_CRASHES) {
                    applyCounted(subscription, List.of(one), partitions);
                } else {
                    deadLetters.add(
                            subscription.name(),
                            one,
                            new IllegalStateException(
                                    "An instance died in each of its last " + MAX_CRASHES + " deliveries"));
                    forget(subscription, List.of(one));
                }
            }
        }
    }

    private void applyCounted(
            Subscription<?> subscription, List<ConsumerRecord<String, String>> records, Set<Partition> partitions) {
        MultiRowInsert counts = new MultiRowInsert("outbox_delivery (consumer, payload_hash, unfinished)");
        records.forEach(one -> counts.add(subscription.name(), hashOf(one), 1));
        // First, so that the retries of an outage are not counted as crashes.
        begun.addAll(partitions);
        counts.executeOrUpdate(jdbc, "unfinished = outbox_delivery.unfinished + 1");
        apply(subscription, records);
        forget(subscription, records);
    }

    private void apply(Subscription<?> subscription, List<ConsumerRecord<String, String>> records) {
        try {
            subscription.apply(records.stream().map(ConsumerRecord::value).toList());
        } catch (RuntimeException e) {
            if (Unavailable.explains(e)) {
                throw e;
            }
            if (records.size() == 1) {
                deadLetters.add(subscription.name(), records.getFirst(), e);
            } else {
                records.forEach(one -> apply(subscription, List.of(one)));
            }
        }
    }

    private int mostCrashesAmong(Subscription<?> subscription, List<ConsumerRecord<String, String>> records) {
        return requireNonNull(jdbc.queryForObject(
                "SELECT COALESCE(MAX(unfinished), 0)" + rowsOf(records), Integer.class, keysOf(subscription, records)));
    }

    private void forget(Subscription<?> subscription, List<ConsumerRecord<String, String>> records) {
        jdbc.update("DELETE" + rowsOf(records), keysOf(subscription, records));
    }

    private static String rowsOf(List<?> records) {
        return " FROM outbox_delivery WHERE consumer = ? AND payload_hash IN (" + Placeholders.of(records.size()) + ")";
    }

    private static Object[] keysOf(Subscription<?> subscription, List<ConsumerRecord<String, String>> records) {
        return Stream.concat(Stream.of(subscription.name()), records.stream().map(Deliveries::hashOf))
                .toArray();
    }

    private static byte[] hashOf(ConsumerRecord<String, String> one) {
        return Sha256.of(requireNonNullElse(one.value(), ""));
    }
}
