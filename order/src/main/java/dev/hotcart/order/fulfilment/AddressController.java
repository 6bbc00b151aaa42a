package dev.hotcart.order.fulfilment;

import dev.hotcart.common.Caller;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.order.Address;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.lifecycle.OrderReader;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.Valid;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class AddressController {
    private static final String REFUSALS =
            "Until it is shipped. 409 `total-would-change`, `wrong-status`, `nothing-to-ship`, `too-many-changes`; 422 `not-shippable`, `unknown-country`, `unknown-region`";

    private final AddressChanges changes;
    private final OrderReader orders;
    private final Limit running;

    AddressController(AddressChanges changes, OrderReader orders, Limits limits) {
        this.changes = changes;
        this.orders = orders;
        this.running = limits.named("address-changes");
    }

    @Operation(tags = "Orders", summary = "Correct my order's address", description = REFUSALS)
    @PutMapping("/orders/{id}/address")
    OrderDetails changeMyAddress(Caller caller, @PathVariable long id, @Valid @RequestBody Address address) {
        return changeAnyAddress(caller, orders.getOwn(caller, id).id(), address);
    }

    @Operation(tags = "Orders admin", summary = "Correct any order's address", description = REFUSALS)
    @RolesAllowed("SUPPORT")
    @PutMapping("/admin/orders/{id}/address")
    OrderDetails changeAnyAddress(Caller caller, @PathVariable long id, @Valid @RequestBody Address address) {
        return running.call(() -> changes.change(id, address, caller.id()));
    }
}
