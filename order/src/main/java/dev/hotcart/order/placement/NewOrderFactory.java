package dev.hotcart.order.placement;

import static java.util.Objects.requireNonNull;

import dev.hotcart.common.Ids;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderStatus;
import dev.hotcart.order.lifecycle.Line;
import dev.hotcart.order.lifecycle.OrderSettings;
import dev.hotcart.pricing.Quote;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;

@Component
class NewOrderFactory {

    private final Ids ids;

    private final OrderSettings settings;

    NewOrderFactory(Ids ids, OrderSettings settings) {
        this.ids = ids;

        this.settings = settings;
    }

    NewOrder create(OrderRequest request, Quote quote, BatchTerms terms, Instant now) {
        List<Line> lines = quote.lines().stream()
                .map(line -> Line.of(line, requireNonNull(terms.offers().get(line.sku()))))
                .toList();
        OrderDetails.Step placed = new OrderDetails.Step(OrderStatus.PENDING_PAYMENT, now, request.customerId());
        List<OrderDetails.Step> history =
                quote.total() == 0 ? List.of(placed, new OrderDetails.Step(OrderStatus.PAID, now)) : List.of(placed);
        return new NewOrder(
                request,
                lines,
                new OrderDetails(
                        ids.next(),
                        request.customerId(),
                        history.getLast().status(),
                        lines.stream().map(line -> line.toDetails(0)).toList(),
                        quote.total(),
                        quote.currency(),
                        now,
                        now.plus(terms.timeToPay(request, settings.payWithin())),
                        request.terms().shipTo(),
                        request.terms().pickupStoreId(),
                        null,
                        history,
                        quote.subtotal(),
                        quote.discount(),
                        quote.shipping(),
                        quote.tax(),
                        quote.shippingTax(),
                        quote.shippingTotal(),
                        quote.coupon(),
                        quote.shippingMethodId(),
                        quote.shippingMethodName(),
                        0,
                        null,
                        null,
                        null));
    }
}
