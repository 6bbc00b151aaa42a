package dev.hotcart.webhooks.endpoint;

import dev.hotcart.common.Ids;
import dev.hotcart.common.IfMatch;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Problem.FieldFault;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.webhooks.http.WebhookSettings;
import java.security.SecureRandom;
import java.time.Clock;
import java.util.Base64;
import java.util.List;
import org.springframework.stereotype.Service;

@Service
class WebhookEditor {
    private static final int SECRET_BYTES = 32;

    private final SecureRandom random = new SecureRandom();
    private final EndpointTable table;
    private final WebhookSettings settings;
    private final Transactions transactions;
    private final Ids ids;
    private final Clock clock;

    WebhookEditor(EndpointTable table, WebhookSettings settings, Transactions transactions, Ids ids, Clock clock) {
        this.table = table;
        this.settings = settings;
        this.transactions = transactions;
        this.ids = ids;
        this.clock = clock;
    }

    /** Call it outside any transaction: the first check reads every class of the shop, which takes a moment. */
    void requireSensible(WebhookDraft draft) {
        List<FieldFault> faults = draft.faults(EventTypes.all(), settings.allowPrivate());
        if (!faults.isEmpty()) {
            throw Problem.invalid(faults);
        }
    }

    Endpoint create(WebhookDraft draft) {
        return transactions.call(() -> {
            int slot = table.freeSlot()
                    .orElseThrow(() -> Problem.conflict(
                            "too-many-webhooks",
                            "A shop can have " + EndpointTable.SLOTS + " webhooks. Delete one first."));
            long id = ids.next();
            table.insert(id, slot, draft, newSecret(), clock.instant());
            return table.get(id);
        });
    }

    Endpoint replace(long id, WebhookDraft draft, IfMatch expected) {
        return transactions.call(() -> {
            expected.require(table.lock(id).version());
            table.update(id, draft);
            return table.get(id);
        });
    }

    private String newSecret() {
        byte[] bytes = new byte[SECRET_BYTES];
        random.nextBytes(bytes);
        return "whsec_" + Base64.getEncoder().encodeToString(bytes);
    }
}
