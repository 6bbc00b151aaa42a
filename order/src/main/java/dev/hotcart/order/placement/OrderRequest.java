package dev.hotcart.order.placement;

import dev.hotcart.catalog.Offer;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.Sha256;
import dev.hotcart.common.monitoring.Traces;
import dev.hotcart.order.Address;
import dev.hotcart.order.CheckoutRule;
import dev.hotcart.order.DeferredOrders;
import dev.hotcart.order.OrderTerms;
import dev.hotcart.pricing.CouponUse;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/**
 * An order that someone wants.
 *
 * @param quantities by SKU, with repeated lines merged
 * @param isLastTry whether MySQL is to decide even if orders in flight hold its units
 *
 */
record OrderRequest(
        IdempotencyKey key,
        OrderTerms terms,
        Map<String, Integer> quantities,
        @Nullable UUID cartRevision,
        @Nullable Long deferredId,
        boolean waivesAddress,
        @Nullable String traceParent,
        boolean isLastTry) {

    /** Fingerprints are stored, so this form is permanent: a mapper of its own keeps settings from changing it. */
    private static final JsonMapper CANONICAL = new JsonMapper();

    private static final int FINGERPRINT_LENGTH = 32;

    static OrderRequest direct(IdempotencyKey key, OrderTerms terms, Map<String, Integer> quantities) {
        return new OrderRequest(key, terms, quantities, null, null, false, Traces.currentParent(), false);
    }

    /** The key starts with a tab, so no customer can have used it. */
    static OrderRequest deferred(DeferredOrders.Request request) {
        IdempotencyKey key = new IdempotencyKey(request.customerId(), "\t" + request.id());
        return new OrderRequest(
                key, request.terms(), request.quantities(), null, request.id(), request.waivesAddress(), null, false);
    }

    static OrderRequest fromCart(IdempotencyKey key, OrderTerms terms, Map<String, Integer> quantities, UUID revision) {
        return new OrderRequest(key, terms, quantities, revision, null, false, Traces.currentParent(), false);
    }

    /** Tells a repeat from another request under the same key. A refused request never needs it. */
    String fingerprint() {
        if (deferredId != null) {
            return "deferred";
        }
        // A cart's leaves the lines out, because a retry comes after the cart was emptied.
        return cartRevision != null ? fingerprint("cart", terms) : fingerprint(new TreeMap<>(quantities), terms);
    }

    OrderRequest asLastTry() {
        return new OrderRequest(key, terms, quantities, cartRevision, deferredId, waivesAddress, traceParent, true);
    }

    static Set<String> skusOf(List<OrderRequest> requests) {
        Set<String> skus = new HashSet<>();
        requests.forEach(request -> skus.addAll(request.quantities.keySet()));
        return skus;
    }

    CheckoutRule.Purchase toPurchase(Map<String, Offer> offers) {
        return new CheckoutRule.Purchase(
                customerId(), Baskets.of(quantities, terms, offers), deferredId, terms.termsVersion());
    }

    int lineCount() {
        return quantities.size();
    }

    long customerId() {
        return key.callerId();
    }

    /** The SKUs and the coupon, whose rows it needs. */
    Set<String> rowKeys() {
        Set<String> keys = new HashSet<>(quantities.keySet());
        CouponUse.of(terms.coupon(), customerId()).ifPresent(use -> keys.add(use.code()));
        return keys;
    }

    private static String fingerprint(Object contents, OrderTerms terms) {
        Address to = terms.shipTo();
        List<@Nullable String> address = to == null
                ? List.of()
                : Arrays.asList(
                        to.name(), to.street(), to.city(), to.region(), to.postalCode(), to.country(), to.phone());
        List<@Nullable Object> parts = new ArrayList<>();
        Collections.addAll(parts, contents, terms.expectedTotal(), address, terms.pickupStoreId());
        String coupon = CouponUse.of(terms.coupon(), 0).map(CouponUse::code).orElse(null);
        // Only when given, so that an order stored before there were coupons still matches its retry.
        if (coupon != null || terms.shippingMethodId() != null) {
            Collections.addAll(parts, coupon, terms.shippingMethodId());
        }
        return Sha256.hexOf(CANONICAL.writeValueAsString(parts)).substring(0, FINGERPRINT_LENGTH);
    }
}
