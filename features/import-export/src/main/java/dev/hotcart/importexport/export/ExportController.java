package dev.hotcart.importexport.export;

import dev.hotcart.common.capacity.Deadline;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.common.csv.CsvOut;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.RolesAllowed;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Import and export")
@ApiResponse(
        responseCode = "200",
        description = "The file",
        content = @Content(mediaType = "text/csv", schema = @Schema(type = "string")))
class ExportController {
    private interface Export {
        void writeTo(CsvOut out) throws IOException;
    }

    private final Limit running;
    private final ProductExport products;
    private final OrderExport orders;

    ExportController(ProductExport products, OrderExport orders, Limits limits) {
        this.running = limits.named("exports");
        this.products = products;
        this.orders = orders;
    }

    @Operation(summary = "Export the products, drafts too, in Shopify's format")
    @RolesAllowed("CATALOG")
    @GetMapping("/admin/exports/products")
    void exportProducts(HttpServletResponse response) {
        send("products.csv", products::writeTo, response);
    }

    @Operation(summary = "Export orders, newest first, with a row for each line")
    @RolesAllowed("SUPPORT")
    @GetMapping("/admin/exports/orders")
    void exportOrders(
            @Parameter(description = "Placed at this time or later") @RequestParam(required = false) @Nullable
                    Instant from,
            @Parameter(description = "Placed before this time") @RequestParam(required = false) @Nullable Instant to,
            HttpServletResponse response) {
        send("orders.csv", out -> orders.writeTo(out, from, to), response);
    }

    private void send(String fileName, Export export, HttpServletResponse response) {
        running.call(() -> {
            Deadline.lift();
            try {
                CsvOut out = CsvOut.download(response, fileName);
                export.writeTo(out);
                out.flush();
                return true;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }
}
