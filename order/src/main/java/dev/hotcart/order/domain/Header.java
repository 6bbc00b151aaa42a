package dev.hotcart.order.domain;

import dev.hotcart.order.Address;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What is settled when an order is placed, but for its lines.
 *
 * @param traceParent the trace in which it was placed, which all its events continue
 */
public record Header(
        long id,
        long customerId,
        Charges charges,
        @Nullable Address shipTo,
        @Nullable Long pickupStoreId,
        Instant expiresAt,
        @Nullable Long termsVersion,
        @Nullable String traceParent) {

    Header withDeadline(Instant deadline) {
        return new Header(id, customerId, charges, shipTo, pickupStoreId, deadline, termsVersion, traceParent);
    }

    Header withAddress(Address address) {
        return new Header(id, customerId, charges, address, pickupStoreId, expiresAt, termsVersion, traceParent);
    }
}
