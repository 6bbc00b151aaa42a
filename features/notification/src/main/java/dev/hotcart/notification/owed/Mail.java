package dev.hotcart.notification.owed;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotcart.common.AsString;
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
        @Nullable List<String> causes) {

    public enum Kind {
        VERIFICATION(true),
        RESET(true),
        INVITATION(true),
        DRAW_WON(true),
        DRAW_LOST(false),
        ORDER_PAID(false),
        ORDER_SHIPPED(false),
        ORDER_REFUNDED(false);

        /** Someone is waiting for it, so it must not wait behind receipts. */
        final boolean urgent;

        Kind(boolean urgent) {
            this.urgent = urgent;
        }

        public String templateName() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    static Mail about(Kind kind, long customerId, @Nullable Long orderId) {
        return new Mail(kind, customerId, orderId, null, null, null, null);
    }
}
