package dev.hotcart.order.fulfilment;

import dev.hotcart.common.Caller;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.web.RequestBodies;
import dev.hotcart.customer.Customers;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.Tracking;
import dev.hotcart.order.lifecycle.Cancellations;
import dev.hotcart.order.lifecycle.OrderFilter;
import dev.hotcart.order.lifecycle.OrderReader;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.RolesAllowed;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Orders admin")
class OrderAdminController {

    private final OrderReader orders;
    private final Shipper shipper;

    private final Cancellations cancellations;
    private final Customers customers;
    private final RequestBodies bodies;

    OrderAdminController(
            OrderReader orders,
            Shipper shipper,
            Cancellations cancellations,
            Customers customers,
            RequestBodies bodies) {
        this.orders = orders;
        this.shipper = shipper;
        this.cancellations = cancellations;
        this.customers = customers;
        this.bodies = bodies;
    }

    @Operation(
            summary = "List all customers' orders, newest first",
            description = "Across customers, `status=PAID` lists those that have something to ship.")
    @RolesAllowed({"WAREHOUSE", "SUPPORT"})
    @GetMapping("/admin/orders")
    Page<OrderDetails> listOrders(
            OrderFilter filter,
            @Parameter(description = "The customer's email address") @RequestParam(required = false) @Nullable
                    String email,
            @Valid Paging paging) {
        if (email == null) {
            return orders.list(filter, paging);
        }
        List<Long> ids = customers.allAt(email).stream()
                .filter(id -> filter.customerId() == null || id.equals(filter.customerId()))
                .toList();
        return ids.isEmpty() ? Page.of(List.of()) : orders.listOf(ids, filter, paging);
    }

    @Operation(summary = "Show any order")
    @RolesAllowed({"WAREHOUSE", "SUPPORT"})
    @GetMapping("/admin/orders/{id}")
    OrderDetails getOrder(@PathVariable long id) {
        return orders.get(id);
    }

    @Operation(summary = "Cancel any unpaid order", description = "409 `wrong-status` once it is paid")
    @RolesAllowed("SUPPORT")
    @PostMapping("/admin/orders/{id}/cancel")
    OrderDetails cancelAnyOrder(Caller caller, @PathVariable long id) {
        return cancellations.cancelAny(caller, id);
    }

    /** The body is read here because it is taken as JSON whatever its label. */
    @Operation(
            summary = "Ship a paid order",
            description =
                    "A repeat gets the same number, and may correct the tracking. 409 `wrong-status`, `nothing-to-ship`, `disputed`",
            requestBody =
                    @io.swagger.v3.oas.annotations.parameters.RequestBody(
                            content = @Content(schema = @Schema(implementation = Tracking.class))))
    @RolesAllowed("WAREHOUSE")
    @PostMapping("/admin/orders/{id}/ship")
    OrderDetails shipOrder(Caller caller, @PathVariable long id, HttpServletRequest request) throws IOException {
        byte[] body = bodies.read(request);
        Tracking tracking = body.length == 0 ? Tracking.NONE : bodies.parse(body, Tracking.class);
        return shipper.shipOne(id, tracking, caller.id());
    }
}
