package dev.hotcart.order.placement;

import dev.hotcart.common.Ids;
import dev.hotcart.common.Shop;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderStatus;
import dev.hotcart.order.lifecycle.Line;
import dev.hotcart.order.lifecycle.OrderSettings;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;

@Component
class NewOrderFactory {

    private final Ids ids;
    private final Shop shop;
    private final OrderSettings settings;

    NewOrderFactory(Ids ids, Shop shop, OrderSettings settings) {
        this.ids = ids;
        this.shop = shop;
        this.settings = settings;
    }

    NewOrder create(OrderRequest request, List<Line> lines, Instant now) {
        long total = Line.total(lines).orElseThrow();
        OrderDetails.Step placed = new OrderDetails.Step(OrderStatus.PENDING_PAYMENT, now);
        List<OrderDetails.Step> history =
                total == 0 ? List.of(placed, new OrderDetails.Step(OrderStatus.PAID, now)) : List.of(placed);
        return new NewOrder(
                request,
                lines,
                new OrderDetails(
                        ids.next(),
                        request.customerId(),
                        history.getLast().status(),
                        lines.stream().map(Line::toDetails).toList(),
                        total,
                        shop.currency().getCurrencyCode(),
                        now,
                        now.plus(settings.payWithin()),
                        request.terms().shipTo(),
                        request.terms().pickupStoreId(),
                        null,
                        history));
    }
}
