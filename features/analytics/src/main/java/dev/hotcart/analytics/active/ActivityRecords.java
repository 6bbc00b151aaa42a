package dev.hotcart.analytics.active;

import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.customer.AccountEvent;
import dev.hotcart.customer.CustomerRecords;
import dev.hotcart.outbox.EventConsumer;
import dev.hotcart.redis.Redis;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** An erased customer still counts, but the days on which they were active no longer lead to them. */
@Component
@Order(10)
class ActivityRecords implements CustomerRecords {
    private final ActiveCustomers active;

    ActivityRecords(ActiveCustomers active) {
        this.active = active;
    }

    @Override
    public void releaseHolds(long customerId, long byId) {}

    /** The request that asks for the erasure is activity too, which the repeat of this step removes. */
    @Override
    public void erase(long customerId) {
        Transactions.afterCommit(() -> Redis.ifAvailable(() -> active.forget(customerId)));
    }

    /** Repeats it until Redis has taken it. */
    @Bean
    EventConsumer<AccountEvent.Erased> activityErasure() {
        return new EventConsumer<>(
                "activity-erasure",
                List.of(AccountEvent.Erased.class),
                events -> events.forEach(event -> active.forget(event.data().customerId())));
    }
}
