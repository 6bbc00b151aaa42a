package dev.hotcart.aftersale.shipping;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotcart.aftersale.shipping.TrackingFile.Fault;
import dev.hotcart.aftersale.shipping.TrackingFile.Parcel;
import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.Rush;
import dev.hotcart.order.Fulfilment;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Validator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Gatherers;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Ships a file's orders, a few in each transaction. Shipping again changes nothing, so a file that was cut off can be sent again. */
@Service
class BulkShipping {
    enum Result {
        SHIPPED,
        TRACKING_CORRECTED,
        UNCHANGED,
        REFUSED
    }

    @Schema(name = "ShipmentRow")
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record RowResult(
            int row,
            String orderId,
            Result result,
            @Nullable String code,
            @Nullable String detail) {}

    /** At 2,000 lines each, as many lines as the closer takes at once. */
    private static final int ORDERS_PER_TRANSACTION = 25;

    private final Fulfilment fulfilment;
    private final Validator validator;
    private final Rush rush;

    BulkShipping(Fulfilment fulfilment, Validator validator, Rush rush) {
        this.fulfilment = fulfilment;
        this.validator = validator;
        this.rush = rush;
    }

    List<RowResult> ship(List<TrackingFile.Entry> entries, long byId) {
        Map<Long, Parcel> firstByOrder = new LinkedHashMap<>();
        List<TrackingFile.Entry> checked = entries.stream().map(this::validated).toList();
        checked.forEach(entry -> {
            if (entry instanceof Parcel parcel) {
                firstByOrder.putIfAbsent(parcel.orderId(), parcel);
            }
        });
        Map<Long, Fulfilment.Result> results = new HashMap<>();
        firstByOrder.values().stream()
                .gather(Gatherers.windowFixed(ORDERS_PER_TRANSACTION))
                .forEach(parcels -> rush.giveWay(() -> results.putAll(
                        fulfilment.ship(parcels.stream().collect(toMap(Parcel::orderId, Parcel::tracking)), byId))));
        return checked.stream()
                .map(entry -> switch (entry) {
                    case Fault fault -> refused(fault);
                    case Parcel parcel ->
                        resultOf(
                                parcel,
                                requireNonNull(firstByOrder.get(parcel.orderId())),
                                requireNonNull(results.get(parcel.orderId())));
                })
                .toList();
    }

    private TrackingFile.Entry validated(TrackingFile.Entry entry) {
        return entry instanceof Parcel parcel
                ? validator.validate(parcel.tracking()).stream()
                        .findFirst()
                        .<TrackingFile.Entry>map(fault -> new Fault(
                                parcel.row(),
                                Long.toString(parcel.orderId()),
                                "unreadable",
                                fault.getPropertyPath() + ": " + fault.getMessage() + "."))
                        .orElse(entry)
                : entry;
    }

    /** Only an order's first row counts. Otherwise each upload would change its tracking to and fro, and mail that. */
    private static RowResult resultOf(Parcel parcel, Parcel first, Fulfilment.Result result) {
        String id = Long.toString(parcel.orderId());
        if (!parcel.tracking().equals(first.tracking())) {
            return refused(new Fault(
                    parcel.row(),
                    id,
                    "repeated-order",
                    "Row " + first.row() + " has this order too, and an order has one tracking number."));
        }
        return switch (result) {
            case Fulfilment.Done done ->
                new RowResult(
                        parcel.row(),
                        id,
                        parcel.row() == first.row() ? Result.valueOf(done.name()) : Result.UNCHANGED,
                        null,
                        null);
            case Fulfilment.Refused(Problem reason) ->
                refused(
                        reason.code().equals("not-found") && TrackingFile.mayBeRounded(parcel.orderId())
                                ? TrackingFile.roundedId(parcel.row(), id)
                                : new Fault(parcel.row(), id, reason.code(), String.valueOf(reason.getMessage())));
        };
    }

    private static RowResult refused(Fault fault) {
        return new RowResult(fault.row(), fault.orderId(), Result.REFUSED, fault.code(), fault.detail());
    }
}
