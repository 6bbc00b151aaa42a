package dev.hotcart.order.payment;

import dev.hotcart.common.Caller;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Unavailable;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderStatus;
import dev.hotcart.order.PaymentProvider;
import dev.hotcart.order.domain.Order;
import dev.hotcart.order.lifecycle.OrderReader;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Optional;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Payments")
class PaymentPageController {
    record PaymentPage(
            @Schema(example = "stripe") String provider,
            @Schema(description = "Send the buyer there") String url) {}

    private final OrderReader orders;
    private final Optional<PaymentProvider> provider;
    private final WaitingBuyers waiting;

    PaymentPageController(OrderReader orders, Optional<PaymentProvider> provider, WaitingBuyers waiting) {
        this.orders = orders;
        this.provider = provider;
        this.waiting = waiting;
    }

    @Operation(
            summary = "Get the page on which to pay one of my orders",
            description =
                    "A repeat gets the same page. 409 `wrong-status`, `no-provider`; 422 `not-chargeable`; 503 `provider-unavailable`, which keeps the order open")
    @PostMapping("/orders/{id}/payment")
    PaymentPage startPayment(Caller caller, @PathVariable long id) {
        OrderDetails order = orders.getOwn(caller, id);
        if (order.status() != OrderStatus.PENDING_PAYMENT) {
            throw Order.wrongStatus(order.status(), "paid");
        }
        PaymentProvider chosen =
                provider.orElseThrow(() -> Problem.conflict("no-provider", "This shop has no payment provider."));
        try {
            return new PaymentPage(chosen.name(), chosen.start(order));
        } catch (Unavailable busy) {
            waiting.keepOpen(order);
            throw busy;
        }
    }
}
