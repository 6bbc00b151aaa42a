package dev.hotcart.drop.entry;

import dev.hotcart.common.Problem;
import dev.hotcart.order.DeferredOrders;
import dev.hotcart.order.OrderTerms;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The order that an entrant asks for.
 *
 * @param changed the fields that could no longer be had as they were entered
 */
public record Wish(String sku, int quantity, OrderTerms terms, List<String> changed) {
    /** Of someone in a line, who chooses when their turn comes. */
    public static final Wish NONE = new Wish("", 0, OrderTerms.NONE, List.of());

    private static final String ADDRESS = "shipTo";

    static Problem incomplete(boolean lacksSku, boolean lacksQuantity) {
        return Problem.invalid(Stream.of(lacksSku ? "sku" : "", lacksQuantity ? "quantity" : "")
                .filter(field -> !field.isEmpty())
                .map(field -> new Problem.FieldFault(field, "must be given to enter a draw"))
                .toList());
    }

    /** What is left of this wish after checkout has refused it. Empty if nothing near it can be had. */
    public Optional<Wish> nearestAfter(Problem refusal) {
        return switch (refusal.code()) {
            case "unknown-coupon", "coupon-not-applicable", "coupon-used-up" ->
                changing(
                        "coupon",
                        quantity,
                        new OrderTerms(
                                terms.expectedTotal(),
                                terms.shipTo(),
                                terms.pickupStoreId(),
                                null,
                                terms.shippingMethodId(),
                                terms.termsVersion()));
            case "not-shippable" ->
                terms.shippingMethodId() == null
                        ? changing(ADDRESS, quantity, terms)
                        : changing(
                                "shippingMethodId",
                                quantity,
                                new OrderTerms(
                                        terms.expectedTotal(),
                                        terms.shipTo(),
                                        terms.pickupStoreId(),
                                        terms.coupon(),
                                        null,
                                        terms.termsVersion()));
            case "address-required", "unknown-country", "unknown-region" -> changing(ADDRESS, quantity, terms);
            case "limit-reached" ->
                refusal.toBody().get("limit") instanceof Integer limit && quantity > 1
                        ? changing("quantity", Math.min(limit, quantity - 1), terms)
                        : Optional.empty();
            default -> Optional.empty();
        };
    }

    DeferredOrders.Request toRequest(long entryId, long customerId) {
        return new DeferredOrders.Request(entryId, customerId, Map.of(sku, quantity), terms, changed.contains(ADDRESS));
    }

    private Optional<Wish> changing(String field, int newQuantity, OrderTerms newTerms) {
        List<String> fields =
                Stream.concat(changed.stream(), Stream.of(field)).distinct().toList();
        return Optional.of(new Wish(sku, newQuantity, newTerms, fields)).filter(nearest -> !nearest.equals(this));
    }
}
