package dev.hotcart.aftersale.returns;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotcart.aftersale.ReturnEvent;
import dev.hotcart.common.Caller;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.Orders;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Returns")
class ReturnController {
    record ReturnForm(
            @NotEmpty @Size(max = 2_000) List<ReturnEvent.@NotNull @Valid Units> lines,

            @Schema(example = "Too small") @NotBlank @Size(max = 500)
            String reason) {}

    record ReceiptForm(
            @Schema(description = "Whether the units can be sold again") @NotNull
            Boolean restock) {}

    record DeclineForm(
            @Schema(example = "It has been worn", description = "The customer reads it") @NotBlank @Size(max = 500)
            String reason) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record ReturnsOfOrder(
            List<Return> items,

            @Schema(description = "What could be asked for now")
            List<ReturnEvent.Units> returnable,

            @Nullable Instant until) {}

    private final Returns returns;
    private final ReturnTable table;
    private final ReturnPolicy policy;
    private final Orders orders;
    private final Limit running;
    private final Clock clock;

    ReturnController(
            Returns returns, ReturnTable table, ReturnPolicy policy, Orders orders, Limits limits, Clock clock) {
        this.returns = returns;
        this.table = table;
        this.policy = policy;
        this.orders = orders;
        this.running = limits.named("returns");
        this.clock = clock;
    }

    @Operation(
            summary = "Ask to return shipped units",
            description = "409 `not-returnable`; 422 `idempotency-key-reused`")
    @PostMapping("/orders/{id}/returns")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<Return> requestReturn(
            Caller caller, IdempotencyKey key, @PathVariable long id, @Valid @RequestBody ReturnForm form) {
        long orderId = orders.getOwn(caller, id).id();
        return running.call(() -> returns.request(key.value(), orderId, form.lines(), form.reason()))
                .toResponse();
    }

    @Operation(summary = "List my order's returns, and what is left to return")
    @GetMapping("/orders/{id}/returns")
    ReturnsOfOrder listMyReturns(Caller caller, @PathVariable long id) {
        OrderDetails order = orders.getOwn(caller, id);
        List<Return> all = running.call(() -> table.of(id));
        return new ReturnsOfOrder(
                all,
                policy.returnable(order, all, clock.instant()),
                policy.deadlineOf(order).orElse(null));
    }

    @Operation(summary = "List returns, newest first")
    @RolesAllowed({"WAREHOUSE", "SUPPORT"})
    @GetMapping("/admin/returns")
    Page<Return> listReturns(
            @RequestParam(required = false) Return.@Nullable Status status,
            @RequestParam(required = false) @Nullable Long orderId,
            @Valid Paging paging) {
        return running.call(() -> table.list(status, orderId, paging));
    }

    @Operation(summary = "Show a return")
    @RolesAllowed({"WAREHOUSE", "SUPPORT"})
    @GetMapping("/admin/returns/{id}")
    Return getReturn(@PathVariable long id) {
        return table.get(id);
    }

    @Operation(
            summary = "Receive a return, and refund its units",
            description =
                    "A repeat changes nothing. 409 `already-decided`, `disputed`, and `more-than-paid` if they have been refunded since")
    @RolesAllowed({"WAREHOUSE", "SUPPORT"})
    @PostMapping("/admin/returns/{id}/receive")
    Return receiveReturn(Caller caller, @PathVariable long id, @Valid @RequestBody ReceiptForm form) {
        return returns.receive(id, form.restock(), caller.id());
    }

    @Operation(summary = "Decline a return", description = "A repeat changes nothing. 409 `already-decided`")
    @RolesAllowed({"WAREHOUSE", "SUPPORT"})
    @PostMapping("/admin/returns/{id}/decline")
    Return declineReturn(Caller caller, @PathVariable long id, @Valid @RequestBody DeclineForm form) {
        return returns.decline(id, form.reason(), caller.id());
    }
}
