package dev.hotcart.webhooks.delivery;

import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import dev.hotcart.common.mysql.Purge;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.webhooks.endpoint.EndpointTable;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Webhooks")
class DeliveryController {
    private static final int ROWS_PER_RESTART = 2_000;

    private final EndpointTable endpoints;
    private final DeliveryTable deliveries;
    private final Courier courier;
    private final Transactions transactions;

    DeliveryController(EndpointTable endpoints, DeliveryTable deliveries, Courier courier, Transactions transactions) {
        this.endpoints = endpoints;
        this.deliveries = deliveries;
        this.courier = courier;
        this.transactions = transactions;
    }

    @Operation(summary = "List a webhook's deliveries with their last result, newest first")
    @GetMapping("/admin/webhooks/{id}/deliveries")
    Page<Delivery> listDeliveries(
            @PathVariable long id,
            @RequestParam(required = false) Delivery.@Nullable State state,
            @Valid Paging paging) {
        return paging.toPage(deliveries.newest(endpoints.get(id).id(), state, paging), Delivery::id);
    }

    @Operation(summary = "Show a delivery")
    @GetMapping("/admin/webhooks/{id}/deliveries/{deliveryId}")
    Delivery getDelivery(@PathVariable long id, @PathVariable long deliveryId) {
        return deliveries.find(endpoints.get(id).id(), deliveryId).orElseThrow(() -> Problem.notFound("delivery"));
    }

    @Operation(summary = "Send a delivery again, even one that has arrived")
    @PostMapping("/admin/webhooks/{id}/deliveries/{deliveryId}/retry")
    @ResponseStatus(HttpStatus.ACCEPTED)
    void retryDelivery(@PathVariable long id, @PathVariable long deliveryId) {
        transactions.run(() -> {
            deliveries.restart(id, getDelivery(id, deliveryId).id());
            courier.wake(id);
        });
    }

    @Operation(summary = "Send every delivery whose last attempt failed again now")
    @PostMapping("/admin/webhooks/{id}/deliveries/retry")
    @ResponseStatus(HttpStatus.ACCEPTED)
    void retryFailedDeliveries(@PathVariable long id) {
        long webhookId = endpoints.get(id).id();
        Purge.inSlices(
                ROWS_PER_RESTART,
                rows -> transactions.call(() -> {
                    int restarted = deliveries.restartFailed(webhookId, rows);
                    courier.wake(webhookId);
                    return restarted;
                }));
    }
}
