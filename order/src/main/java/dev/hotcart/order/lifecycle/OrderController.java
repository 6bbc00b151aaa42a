package dev.hotcart.order.lifecycle;

import dev.hotcart.common.Caller;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderStatus;
import dev.hotcart.order.PaymentProvider;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Orders")
class OrderController {

    private final OrderReader orders;
    private final Cancellations cancellations;
    private final Optional<PaymentProvider> provider;

    OrderController(OrderReader orders, Cancellations cancellations, Optional<PaymentProvider> provider) {
        this.provider = provider;
        this.orders = orders;
        this.cancellations = cancellations;
    }

    @Operation(
            summary = "List my orders, newest first",
            description = "An account also has those that guests placed with its address.")
    @GetMapping("/orders")
    Page<OrderDetails> listMyOrders(
            Caller caller, @RequestParam(required = false) @Nullable OrderStatus status, @Valid Paging paging) {
        return orders.listOwn(caller, status, paging);
    }

    @Operation(summary = "Show one of my orders")
    @GetMapping("/orders/{id}")
    OrderDetails getMyOrder(Caller caller, @PathVariable long id) {
        OrderDetails order = orders.getOwn(caller, id);
        if (order.status() == OrderStatus.PENDING_PAYMENT) {
            provider.ifPresent(chosen -> chosen.buyerIsWaiting(id));
        }
        return order;
    }

    @Operation(summary = "Cancel an unpaid order", description = "409 `wrong-status` once it is paid")
    @PostMapping("/orders/{id}/cancel")
    OrderDetails cancelOrder(Caller caller, @PathVariable long id) {
        return cancellations.cancelOwn(caller, id);
    }
}
