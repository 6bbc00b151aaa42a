package dev.hotcart.order.fulfilment;

import dev.hotcart.catalog.Catalog;
import dev.hotcart.catalog.Offer;
import dev.hotcart.common.Problem;
import dev.hotcart.order.Address;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderStatus;
import dev.hotcart.order.lifecycle.OrderTransactions;
import dev.hotcart.pricing.Basket;
import dev.hotcart.pricing.Priced;
import dev.hotcart.pricing.Pricing;
import dev.hotcart.pricing.Quote;
import dev.hotcart.pricing.Refusal;
import dev.hotcart.pricing.TaxArea;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Corrects where an order goes. It takes the order's lock as shipping does, so one of the two comes wholly first. */
@Service
class AddressChanges {
    private final OrderTransactions transactions;
    private final Catalog catalog;
    private final Pricing pricing;
    private final Clock clock;

    AddressChanges(OrderTransactions transactions, Catalog catalog, Pricing pricing, Clock clock) {
        this.transactions = transactions;
        this.catalog = catalog;
        this.pricing = pricing;
        this.clock = clock;
    }

    OrderDetails change(long orderId, Address address, long byId) {
        return transactions.changeOne(orderId, order -> {
            order.changeAddress(
                    address, () -> requireSamePrice(order.details(), address.toDestination()), byId, clock.instant());
            return order.details();
        });
    }

    private void requireSamePrice(OrderDetails order, Basket.Destination to) {
        Basket.Destination from = order.shipTo() == null ? null : order.shipTo().toDestination();
        if (from != null && costsTheSame(from, to)) {
            return;
        }
        Quote quote = switch (requote(order, to, order.shippingMethodId())) {
            case Quote same -> same;
            case Refusal.NotShippable refusal ->
                throw requote(order, to, null) instanceof Quote
                        ? wouldChange("It would need another shipping method")
                        : refusal.toProblem();
            case Refusal refusal -> throw refusal.toProblem();
        };
        if (quote.total() != order.total()) {
            throw wouldChange("It would cost " + quote.total() + " instead of " + order.total());
        }
        boolean isPickup = order.pickupStoreId() != null;
        // An invoice names the tax and to whom it is owed, and never changes.
        if (quote.tax() != order.tax()
                || (order.tax() > 0
                        && order.status() == OrderStatus.PAID
                        && !pricing.taxAreaOf(from, isPickup).equals(pricing.taxAreaOf(to, isPickup)))) {
            throw wouldChange("It would pay another tax");
        }
    }

    /** Shipping depends only on the country. */
    private boolean costsTheSame(Basket.Destination from, Basket.Destination to) {
        TaxArea area = pricing.taxAreaOf(from, false);
        return from.equals(to) || (area.country() != null && area.equals(pricing.taxAreaOf(to, false)));
    }

    private Priced requote(OrderDetails order, Basket.Destination to, @Nullable Long shippingMethodId) {
        Instant now = clock.instant();
        Map<String, Offer> offers = catalog.offers(
                order.lines().stream().map(OrderDetails.Line::sku).toList(), now);
        Basket basket = new Basket(
                order.lines().stream()
                        .map(line -> new Basket.Line(
                                atItsOldPrice(
                                        line,
                                        Optional.ofNullable(offers.get(line.sku()))
                                                .orElseThrow(
                                                        () -> wouldChange(
                                                                "It has a product that is no longer sold, and so cannot be priced"))),
                                line.quantity()))
                        .toList(),
                to,
                order.coupon(),
                shippingMethodId,
                order.pickupStoreId() != null);
        return pricing.calculator(List.of(basket), now)
                .requote(
                        basket,
                        order.lines().stream().map(OrderDetails.Line::discount).toList());
    }

    private static Offer atItsOldPrice(OrderDetails.Line line, Offer today) {
        return new Offer(
                line.sku(),
                0,
                line.name(),
                line.unitPrice(),
                null,
                null,
                line.options(),
                today.taxCategory(),
                today.taxable(),
                today.weightGrams(),
                null);
    }

    private static Problem wouldChange(String why) {
        return Problem.conflict(
                "total-would-change", why + " at that address. Cancel or refund the order, and order again.");
    }
}
