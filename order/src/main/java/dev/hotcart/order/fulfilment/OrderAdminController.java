package dev.hotcart.order.fulfilment;

import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Shop;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.lifecycle.OrderFilter;
import dev.hotcart.order.lifecycle.OrderReader;
import dev.hotcart.order.lifecycle.OrderTransactions;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.time.Clock;
import java.time.Instant;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Orders admin")
class OrderAdminController {

    private final OrderReader orders;
    private final OrderTransactions transactions;
    private final ShipmentNumbers numbers;

    private final Shop shop;
    private final Clock clock;

    OrderAdminController(
            OrderReader orders, OrderTransactions transactions, ShipmentNumbers numbers, Shop shop, Clock clock) {
        this.orders = orders;
        this.transactions = transactions;
        this.numbers = numbers;

        this.shop = shop;
        this.clock = clock;
    }

    @Operation(summary = "List all customers' orders, newest first")
    @GetMapping("/admin/orders")
    Page<OrderDetails> listOrders(OrderFilter filter, @Valid Paging paging) {
        return orders.list(filter, paging);
    }

    @Operation(summary = "Show any order")
    @GetMapping("/admin/orders/{id}")
    OrderDetails getOrder(@PathVariable long id) {
        return orders.get(id);
    }

    @Operation(summary = "Ship a paid order", description = "A repeat gets the same number. 409 `wrong-status`")
    @PostMapping("/admin/orders/{id}/ship")
    OrderDetails shipOrder(@PathVariable long id) {
        return transactions.changeOne(id, order -> {
            Instant now = clock.instant();
            order.ship(() -> numbers.next(shop.dayOf(now)), now);
            return order.details();
        });
    }
}
