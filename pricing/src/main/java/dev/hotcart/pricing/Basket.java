package dev.hotcart.pricing;

import dev.hotcart.catalog.Offer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a buyer chooses that bears on the price.
 *
 * @param shipTo null for an order that is not shipped
 * @param coupon a code as it was typed; a blank one counts as none
 * @param shippingMethodId null for the cheapest
 * @param isPickup whether the buyer fetches it from a store, whatever {@code shipTo} says
 */
public record Basket(
        List<Line> lines,
        @Nullable Destination shipTo,
        @Nullable String coupon,
        @Nullable Long shippingMethodId,
        boolean isPickup) {

    boolean isShipped() {
        return shipTo != null && !isPickup;
    }

    public record Line(Offer offer, int quantity) {}

    /** Both as the buyer wrote them. */
    public record Destination(String country, @Nullable String region) {}
}
