package dev.hotcart.webhooks.delivery;

import dev.hotcart.common.Ids;
import dev.hotcart.common.mysql.MultiRowInsert;
import dev.hotcart.common.mysql.Purge;
import dev.hotcart.customer.CustomerRecords;
import dev.hotcart.webhooks.http.WebhookSettings;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Repository;

/** The events that a webhook wanted. Each goes, with its deliveries, when it is old or its customer is erased. */
@Repository
class EventTable implements CustomerRecords {

    record Row(long id, String type, @Nullable Long customerId, String payload) {}

    static final String ERASED = "customer.erased";
    private static final int ROWS_PER_PURGE = 2_000;

    private final JdbcTemplate jdbc;
    private final WebhookSettings settings;
    private final Clock clock;

    EventTable(JdbcTemplate jdbc, WebhookSettings settings, Clock clock) {
        this.jdbc = jdbc;
        this.settings = settings;
        this.clock = clock;
    }

    void insertIfNew(List<Row> events) {
        MultiRowInsert insert = new MultiRowInsert("webhook_event (id, type, customer_id, payload)");
        events.forEach(event -> insert.add(event.id(), event.type(), event.customerId(), event.payload()));
        insert.executeOrUpdate(jdbc, "id = webhook_event.id");
    }

    @Scheduled(initialDelay = 1, fixedDelay = 60, timeUnit = TimeUnit.MINUTES)
    void purge() {
        long firstKept = Ids.firstAt(clock.instant().minus(settings.retention()));
        Purge.inSlices(
                ROWS_PER_PURGE,
                rows -> jdbc.update("DELETE FROM webhook_delivery WHERE event_id < ? LIMIT ?", firstKept, rows));
        Purge.inSlices(
                ROWS_PER_PURGE, rows -> jdbc.update("DELETE FROM webhook_event WHERE id < ? LIMIT ?", firstKept, rows));
    }

    @Override
    public void releaseHolds(long customerId, long byId) {}

    /** Any event may hold something personal, such as a tracking number. Only the news of the erasure must still go out. */
    @Override
    public void erase(long customerId) {
        jdbc.update("""
                DELETE e, d FROM webhook_event e LEFT JOIN webhook_delivery d ON d.event_id = e.id
                WHERE e.customer_id = ? AND e.type <> ?""", customerId, ERASED);
    }
}
