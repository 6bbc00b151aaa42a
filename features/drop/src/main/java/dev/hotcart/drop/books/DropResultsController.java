package dev.hotcart.drop.books;

import dev.hotcart.common.Page;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.RolesAllowed;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Drops admin")
class DropResultsController {
    private final DropResults results;

    DropResultsController(DropResults results) {
        this.results = results;
    }

    @Operation(summary = "Count a drop's entries, winners, paid and lapsed orders, for each SKU")
    @RolesAllowed("CATALOG")
    @GetMapping("/admin/drops/{id}/results")
    Page<DropResults.SkuResult> getDropResults(@PathVariable long id) {
        return Page.of(results.of(id));
    }
}
