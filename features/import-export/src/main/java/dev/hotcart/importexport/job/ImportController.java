package dev.hotcart.importexport.job;

import static java.util.Objects.requireNonNullElse;

import dev.hotcart.common.Caller;
import dev.hotcart.common.Created;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.Ids;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.Deadline;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.common.csv.Unreadable;
import dev.hotcart.common.mysql.Creations;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.importexport.format.Finding;
import dev.hotcart.outbox.OwedCalls;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.RolesAllowed;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Import and export")
class ImportController {

    /** What is known of a request before its file has arrived. */
    private record Upload(boolean dryRun, boolean setsStock, long bytes) {}

    /** An upload keeps its request's place for as long as its client takes. */
    private final Limit receiving;

    private final ImportTable table;
    private final Uploads uploads;
    private final OwedCalls calls;
    private final Transactions transactions;
    private final Ids ids;
    private final Creations creations;

    ImportController(
            ImportTable table,
            Uploads uploads,
            OwedCalls calls,
            Transactions transactions,
            Ids ids,
            Limits limits,
            Creations creations) {
        this.receiving = limits.named("import-uploads");
        this.table = table;
        this.uploads = uploads;
        this.calls = calls;
        this.transactions = transactions;
        this.ids = ids;
        this.creations = creations;
    }

    @Operation(
            summary = "Start to import a Shopify or WooCommerce export",
            description = "409 `import-running`; 413 past 100 MiB",
            requestBody =
                    @io.swagger.v3.oas.annotations.parameters.RequestBody(
                            required = true,
                            content = @Content(mediaType = "text/csv", schema = @Schema(type = "string"))))
    @RolesAllowed("CATALOG")
    @PostMapping("/admin/imports")
    @ResponseStatus(HttpStatus.ACCEPTED)
    ResponseEntity<Import> startImport(
            Caller caller,
            @Nullable IdempotencyKey key,
            @Parameter(description = "Report, and change nothing") @RequestParam(defaultValue = "false") boolean dryRun,
            @Parameter(description = "With set, which is for admins, SKUs that exist get the file's stock too")
                    @RequestParam(defaultValue = "new")
                    @jakarta.validation.constraints.Pattern(regexp = "new|set", message = "must be new or set")
                    String stock,
            HttpServletRequest request)
            throws IOException {
        boolean setsStock = stock.equals("set");
        if (setsStock && !caller.admin()) {
            throw new Problem(HttpStatus.FORBIDDEN, "forbidden", "Only an admin may overwrite stock.");
        }
        requireFile(request);
        Upload upload = new Upload(dryRun, setsStock, request.getContentLengthLong());
        InputStream body = request.getInputStream();
        Deadline.lift();
        Created<Import> started = receiving.call(() -> start(key, upload, body, caller));
        return started.response(HttpStatus.ACCEPTED).body(started.resource());
    }

    @Operation(summary = "List imports, newest first")
    @RolesAllowed("CATALOG")
    @GetMapping("/admin/imports")
    Page<Import> listImports(@Valid Paging paging) {
        return table.list(paging);
    }

    @Operation(summary = "Show an import's progress, and at its end its problems")
    @RolesAllowed("CATALOG")
    @GetMapping("/admin/imports/{id}")
    Import getImport(@PathVariable long id) {
        return table.get(id);
    }

    @Operation(summary = "Stop an import", description = "What it has written stays.")
    @RolesAllowed("CATALOG")
    @DeleteMapping("/admin/imports/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void stopImport(@PathVariable long id) {
        table.end(
                table.get(id).id(),
                Import.Status.FAILED,
                List.of(Finding.error(new Unreadable(1, "", "The import was stopped"))));
    }

    private Created<Import> start(@Nullable IdempotencyKey key, Upload upload, InputStream body, Caller caller) {
        long id = ids.next();
        try {
            if (!creations.isUsed(key)) {
                table.requireNoneRunning();
                uploads.store(id, body);
            }
            return creations.once(
                    key,
                    upload,
                    () -> transactions.call(() -> {
                        table.requireNoneRunning();
                        table.insert(id, upload.dryRun(), upload.setsStock(), caller.id());
                        calls.add(ImportRunner.QUEUE, List.of(new ImportRunner.Task(id)));
                        return table.get(id);
                    }),
                    Import::id,
                    table::get);
        } catch (Problem refusal) {
            uploads.delete(id);
            throw refusal;
        }
    }

    /** Browsers and tools label a CSV file in many ways, so only what is surely something else is refused. */
    private static void requireFile(HttpServletRequest request) {
        if (requireNonNullElse(request.getContentType(), "").matches("(?i).*(json|form).*")) {
            throw new Problem(
                    HttpStatus.UNSUPPORTED_MEDIA_TYPE,
                    "unsupported-media-type",
                    "Send the file itself as the body, with Content-Type: text/csv.");
        }
        if (request.getContentLengthLong() > Uploads.MAX_BYTES) {
            throw Uploads.tooLarge();
        }
    }
}
