package dev.hotcart.customer;

import dev.hotcart.common.AsString;
import dev.hotcart.outbox.EventType;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Someone should get a mail with a link. Its token is made only as the mail is sent, by {@link Customers#issueLink}, so
 * no queue ever holds one.
 *
 * @param customerId null for a reset of an unknown address, which is published too so that it takes as long
 */
@EventType("customer.link-requested")
public record LinkRequested(@AsString @Nullable Long customerId, Purpose purpose) {
    public enum Purpose {
        VERIFICATION,
        RESET,
        INVITATION
    }

    public record Link(String token, Instant expiresAt) {
        @Override
        public String toString() {
            return "A link until " + expiresAt;
        }
    }
}
