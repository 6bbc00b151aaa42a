package dev.hotcart.outbox.consume;

import dev.hotcart.common.Ids;
import dev.hotcart.common.mysql.MultiRowInsert;
import dev.hotcart.common.mysql.Purge;
import dev.hotcart.outbox.Event;
import dev.hotcart.outbox.relay.OutboxSettings;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Repository;

/** Remembers which events each consumer has applied, for longer than Kafka could deliver them again. */
@Repository
class AppliedEvents {

    private static final int ROWS_PER_PURGE = 5_000;

    /** Kafka deletes whole segments, and starts a new one at least weekly. */
    private static final Duration SEGMENT_AGE = Duration.ofDays(8);

    private final JdbcTemplate template;
    private final JdbcClient jdbc;
    private final Clock clock;
    private final Duration memory;

    AppliedEvents(JdbcTemplate template, JdbcClient jdbc, Clock clock, OutboxSettings settings) {
        this.template = template;
        this.jdbc = jdbc;
        this.clock = clock;
        this.memory = settings.retention().plus(SEGMENT_AGE);
    }

    /** Returns the events that are new to this consumer, and records them in the current transaction. */
    <T> List<Event<T>> keepFresh(String consumer, List<Event<T>> events) {
        Set<@Nullable Long> seen = new HashSet<>(
                jdbc.sql("SELECT event_id FROM outbox_applied WHERE consumer = :consumer AND event_id IN (:ids)")
                        .param("consumer", consumer)
                        .param("ids", events.stream().map(Event::id).toList())
                        .query(Long.class)
                        .list());
        MultiRowInsert insert = new MultiRowInsert("outbox_applied (event_id, consumer, applied_at)");
        List<Event<T>> fresh = new ArrayList<>();
        for (Event<T> event : events) {
            if (seen.add(event.id())) {
                fresh.add(event);
                insert.add(event.id(), consumer, clock.instant());
            }
        }
        insert.execute(template);
        return fresh;
    }

    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.MINUTES)
    void purge() {
        Instant before = clock.instant().minus(memory);
        // An event is applied after it was made, so the id bounds the scan.
        String delete = "DELETE FROM outbox_applied WHERE event_id < ? AND applied_at < ? LIMIT ?";
        Purge.inSlices(ROWS_PER_PURGE, rows -> template.update(delete, Ids.firstAt(before), before, rows));
    }
}
