package dev.hotcart.aftersale.shipping;

import dev.hotcart.common.Caller;
import dev.hotcart.common.capacity.Deadline;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.common.csv.Upload;
import dev.hotcart.order.Takings;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.RolesAllowed;
import jakarta.servlet.http.HttpServletRequest;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Shipping")
class ShipmentController {
    record Shipments(
            long shipped,
            long refused,

            @Schema(description = "One for each row, in the file's order")
            List<BulkShipping.RowResult> items) {}

    private static final int MAX_MEBIBYTES = 20;

    private final BulkShipping shipping;
    private final Limit uploads;
    private final Takings takings;

    ShipmentController(BulkShipping shipping, Takings takings, Limits limits) {
        this.takings = takings;
        this.shipping = shipping;
        this.uploads = limits.named("shipment-uploads");
    }

    @Operation(
            summary = "Ship the orders in a file of tracking numbers",
            description =
                    "Up to 20,000 rows of order id, carrier and tracking number. A bad row stops no other, and the same file again changes nothing.",
            requestBody =
                    @RequestBody(
                            required = true,
                            content = @Content(mediaType = "text/csv", schema = @Schema(type = "string"))))
    @RolesAllowed("WAREHOUSE")
    @PostMapping("/admin/shipments")
    Shipments shipInBulk(Caller caller, HttpServletRequest request) {
        Deadline.lift();
        List<BulkShipping.RowResult> rows = uploads.call(() -> shipping.ship(
                Upload.read(request, MAX_MEBIBYTES, file -> TrackingFile.read(file, this::hasNeighbour)), caller.id()));
        return new Shipments(count(rows, BulkShipping.Result.SHIPPED), count(rows, BulkShipping.Result.REFUSED), rows);
    }

    private boolean hasNeighbour(long orderId) {
        long step = BigDecimal.valueOf(orderId).round(new MathContext(15)).ulp().longValue();
        return takings.paidAfter(orderId - step, 2).stream()
                .anyMatch(other -> other != orderId && other - orderId < step);
    }

    private static long count(List<BulkShipping.RowResult> rows, BulkShipping.Result result) {
        return rows.stream().filter(row -> row.result() == result).count();
    }
}
