package dev.hotcart.aftersale.invoice;

import static java.util.Objects.requireNonNullElse;

import dev.hotcart.common.AsString;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Shop;
import dev.hotcart.common.Unavailable;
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
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Invoices")
class BooksController {
    @Schema(name = "TaxReport")
    record Report(String currency, List<TaxReport.Line> items) {}

    @Schema(name = "Document")
    record Summary(
            String number,
            Document.Kind kind,
            LocalDate day,
            @AsString long orderId,
            @Nullable String country,
            @Nullable String region,
            long total,
            List<Document.Rate> rates) {}

    private static final Duration MAX_CATCHING_UP = Duration.ofSeconds(10);

    private final Sweep sweep;
    private final TaxReport report;
    private final DocumentTable table;
    private final Shop shop;
    private final Limit running;

    BooksController(Sweep sweep, TaxReport report, DocumentTable table, Shop shop, Limits limits) {
        this.sweep = sweep;
        this.report = report;
        this.table = table;
        this.shop = shop;
        this.running = limits.named("tax-reports");
    }

    @Operation(
            summary = "Sum the tax of a period",
            description =
                    "Sales count on the day of payment, and refunds on their own. `format=csv` or `Accept: text/csv` gives a file.",
            responses =
                    @ApiResponse(
                            responseCode = "200",
                            description = "OK",
                            content = {
                                @Content(
                                        mediaType = "application/json",
                                        schema = @Schema(implementation = Report.class)),
                                @Content(mediaType = "text/csv", schema = @Schema(type = "string"))
                            }))
    @GetMapping("/admin/reports/tax")
    @Nullable
    Report reportTax(
            @Valid Period period,
            @Parameter(schema = @Schema(allowableValues = {"json", "csv"})) @RequestParam(required = false) @Nullable
                    String format,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        if (format != null && !format.matches("json|csv")) {
            throw Problem.invalid("format", "must be json or csv");
        }
        List<TaxReport.Line> lines = onceComplete(() -> report.of(period.checked()));
        if (format == null
                ? requireNonNullElse(request.getHeader(HttpHeaders.ACCEPT), "").startsWith("text/csv")
                : format.equals("csv")) {
            TaxReport.write(
                    lines,
                    shop.currency(),
                    CsvOut.download(response, "tax-" + period.from() + "-" + period.to() + ".csv"));
            return null;
        }
        return new Report(shop.currency().getCurrencyCode(), lines);
    }

    @Operation(summary = "List the invoices and credit notes of a period, newest first")
    @RolesAllowed("SUPPORT")
    @GetMapping("/admin/invoices")
    Page<Summary> listDocuments(@Valid Period period, @Valid Paging paging) {
        Supplier<Page<Document>> list = () -> table.list(period.checked(), paging);
        return (paging.cursor() == null ? onceComplete(list) : running.call(list))
                .map(document -> new Summary(
                        document.name(),
                        document.kind(),
                        document.day(),
                        document.orderId(),
                        document.contents().area().country(),
                        document.contents().area().region(),
                        document.contents().items().stream()
                                .mapToLong(Item::total)
                                .sum(),
                        document.rates()));
    }

    /** A figure that leaves sales out would be wrong, so a long backlog gets 503. */
    private <T> T onceComplete(Supplier<T> read) {
        return running.call(() -> {
            Deadline.lift();
            if (!sweep.catchUpWithin(MAX_CATCHING_UP)) {
                throw Unavailable.overloaded();
            }
            return read.get();
        });
    }
}
