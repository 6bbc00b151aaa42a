package dev.hotcart.catalog.sale;

import dev.hotcart.catalog.Sale;
import dev.hotcart.catalog.SaleDraft;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.mysql.Creations;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.Valid;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Catalog admin")
class SaleController {

    private final SaleScheduler scheduler;
    private final SaleTable table;
    private final Creations creations;

    SaleController(SaleScheduler scheduler, SaleTable table, Creations creations) {
        this.scheduler = scheduler;
        this.table = table;
        this.creations = creations;
    }

    @Operation(
            summary = "Schedule a flash sale",
            description = "409 `sale-overlaps`, `too-many-sales`; 422 `unknown-sku`")
    @RolesAllowed("CATALOG")
    @PostMapping("/admin/sales")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<Sale> scheduleSale(@Nullable IdempotencyKey key, @Valid @RequestBody SaleDraft draft) {
        return creations
                .once(key, draft, () -> scheduler.schedule(draft), Sale::id, table::get)
                .toResponse();
    }

    @Operation(summary = "List sales, newest first")
    @RolesAllowed("CATALOG")
    @GetMapping("/admin/sales")
    Page<Sale> listSales(@Valid Paging paging) {
        return table.list(paging);
    }

    @Operation(summary = "Call a sale off", description = "Orders already placed keep their price.")
    @RolesAllowed("CATALOG")
    @DeleteMapping("/admin/sales/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void callOffSale(@PathVariable long id) {
        scheduler.callOff(id);
    }
}
