package dev.hotcart.outbox;

import dev.hotcart.outbox.call.CallTable;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.util.Assert;
import tools.jackson.databind.json.JsonMapper;

/** Records calls to the outside in the caller's transaction. A {@link CallQueue} makes them once that has committed. */
@Component
public class OwedCalls {
    private final CallTable table;
    private final JsonMapper json;
    private final Clock clock;

    OwedCalls(CallTable table, JsonMapper json, Clock clock) {
        this.table = table;
        this.json = json;
        this.clock = clock;
    }

    /** @param data a small record for each call, with ids in place of anyone's personal data */
    public void add(String queue, List<?> data) {
        addAt(clock.instant(), queue, data);
    }

    public void addAt(Instant dueAt, String queue, List<?> data) {
        requireTransaction();
        table.insert(queue, data.stream().map(json::writeValueAsString).toList(), dueAt);
    }

    /**
     * Makes the one call with this id due now, and adds it if there is none. If it is being made, it is made once more
     * afterwards. So work that piles up for one server takes one place in the queue.
     *
     * @param id from {@link dev.hotcart.common.Ids}, and used with no other queue or data
     */
    public void wake(String queue, long id, Object data) {
        requireTransaction();
        table.wake(queue, id, json.writeValueAsString(data));
    }

    private static void requireTransaction() {
        Assert.state(
                TransactionSynchronizationManager.isActualTransactionActive(),
                "A call needs the transaction of its cause");
    }
}
