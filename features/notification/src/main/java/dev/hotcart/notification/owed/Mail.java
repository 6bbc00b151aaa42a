package dev.hotcart.notification.owed;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotcart.common.AsString;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A mail that is owed. It holds only ids, so the address and the wording are those of the moment when it is sent.
 *
 * @param customerId null if only the order says who that is
 * @param amount of a refund, in {@code currency}
 * @param sku of an entry that has lost
 * @param causes why it has, or which fields of a winner's entry have changed
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Mail(
        Kind kind,
        @AsString @Nullable Long customerId,
        @AsString @Nullable Long orderId,
        @Nullable Long amount,
        @Nullable String currency,
        @Nullable String sku,
        @Nullable List<String> causes,
        @Nullable DropNote drop) {
    /** @param until when the turn ends or the drop starts, after which the mail has no point */
    public record DropNote(@AsString long id, @Nullable String name, Instant until) {}

    public enum Kind {
        VERIFICATION(MailTriggers.URGENT_QUEUE),
        ACCOUNT_EXISTS(MailTriggers.URGENT_QUEUE),
        RESET(MailTriggers.URGENT_QUEUE),
        INVITATION(MailTriggers.URGENT_QUEUE),
        DRAW_WON(MailTriggers.URGENT_QUEUE),
        DRAW_LOST(MailTriggers.CROWD_QUEUE),
        LINE_TURN(MailTriggers.URGENT_QUEUE),
        LINE_LOST(MailTriggers.CROWD_QUEUE),
        DROP_REMINDER(MailTriggers.CROWD_QUEUE),
        ORDER_PAID(MailTriggers.ORDER_QUEUE),
        ORDER_SHIPPED(MailTriggers.ORDER_QUEUE),
        ORDER_REFUNDED(MailTriggers.ORDER_QUEUE),
        RETURN_REQUESTED(MailTriggers.ORDER_QUEUE),
        RETURN_RECEIVED(MailTriggers.ORDER_QUEUE),
        RETURN_DECLINED(MailTriggers.ORDER_QUEUE),
        RETURN_NOTICE(MailTriggers.ORDER_QUEUE);

        /** A link must not wait behind receipts, nor a receipt behind all who have lost a draw. */
        final String queue;

        Kind(String queue) {
            this.queue = queue;
        }

        public String templateName() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    static Mail about(Kind kind, long customerId, @Nullable Long orderId) {
        return new Mail(kind, customerId, orderId, null, null, null, null, null);
    }

    static Mail aboutDrop(Kind kind, long customerId, DropNote drop) {
        return new Mail(kind, customerId, null, null, null, null, null, drop);
    }
}
