package dev.hotcart.order.placement;

import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.Sha256;
import dev.hotcart.common.Traces;
import dev.hotcart.order.Address;
import dev.hotcart.order.OrderTerms;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/**
 * An order that someone wants.
 *
 * @param quantities by SKU, with repeated lines merged
 * @param fingerprint tells a repeat from another request under the same key
 */
public record OrderRequest(
        IdempotencyKey key,
        OrderTerms terms,
        Map<String, Integer> quantities,
        String fingerprint,
        @Nullable UUID cartRevision,
        @Nullable String traceParent) {

    /** Fingerprints are stored, so this form is permanent: a mapper of its own keeps settings from changing it. */
    private static final JsonMapper CANONICAL = new JsonMapper();

    private static final int FINGERPRINT_LENGTH = 32;

    static OrderRequest direct(IdempotencyKey key, OrderTerms terms, Map<String, Integer> quantities) {
        return new OrderRequest(
                key, terms, quantities, fingerprint(new TreeMap<>(quantities), terms), null, Traces.currentParent());
    }

    public static OrderRequest fromCart(
            IdempotencyKey key, OrderTerms terms, Map<String, Integer> quantities, UUID revision) {
        return new OrderRequest(key, terms, quantities, cartFingerprint(terms), revision, Traces.currentParent());
    }

    /** It leaves the lines out, because a retry comes after the cart was emptied. */
    public static String cartFingerprint(OrderTerms terms) {
        return fingerprint("cart", terms);
    }

    long customerId() {
        return key.callerId();
    }

    private static String fingerprint(Object contents, OrderTerms terms) {
        Address to = terms.shipTo();
        List<@Nullable String> address = to == null
                ? List.of()
                : Arrays.asList(
                        to.name(), to.street(), to.city(), to.region(), to.postalCode(), to.country(), to.phone());
        return Sha256.hexOf(CANONICAL.writeValueAsString(
                        Arrays.asList(contents, terms.expectedTotal(), address, terms.pickupStoreId())))
                .substring(0, FINGERPRINT_LENGTH);
    }
}
