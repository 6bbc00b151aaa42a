package dev.hotcart.inventory.stock;

import static java.util.Objects.requireNonNull;

import dev.hotcart.catalog.Catalog;
import dev.hotcart.catalog.ProductDetails;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Sku;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.inventory.StockLevel;
import dev.hotcart.inventory.StockSnapshot;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.PermitAll;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Map;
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
@Tag(name = "Inventory")
class StockController {

    record Availability(String sku, long available) {}

    record StockListing(String name, Map<String, String> options, StockLevel level) {}

    /** A crowd that polls for stock must not take the connections that checkout needs. */
    private final Limit publicReads;

    private final StockTable stock;
    private final Adjustments adjustments;
    private final Catalog catalog;

    StockController(StockTable stock, Adjustments adjustments, Catalog catalog, Limits limits) {
        this.publicReads = limits.named("stock-reads");
        this.stock = stock;
        this.adjustments = adjustments;
        this.catalog = catalog;
    }

    @Operation(summary = "Show how many units can be ordered")
    @PermitAll
    @GetMapping("/stock")
    Availability getAvailability(@Parameter(example = "APRON-SAND") @RequestParam @Sku String sku) {
        return new Availability(sku, publicReads.call(() -> getStockLevel(sku)).available());
    }

    @Operation(summary = "Show how many units of each of a product's variants can be ordered")
    @PermitAll
    @GetMapping("/products/{id}/stock")
    Page<Availability> listAvailability(@PathVariable long id) {
        List<String> skus = catalog.product(id).orElseThrow(() -> Problem.notFound("product")).variants().stream()
                .map(ProductDetails.Variant::sku)
                .toList();
        Map<String, StockSnapshot> rows = publicReads.call(() -> stock.read(skus));
        return Page.of(skus.stream()
                .map(sku -> new Availability(sku, requireNonNull(rows.get(sku)).available()))
                .toList());
    }

    @Operation(summary = "Show where all of a SKU's units are")
    @RolesAllowed("WAREHOUSE")
    @GetMapping("/admin/stock")
    StockLevel getStockLevel(@Parameter(example = "APRON-SAND") @RequestParam @Sku String sku) {
        return stock.level(sku).orElseGet(() -> {
            if (catalog.namesOf(List.of(sku)).isEmpty()) {
                throw new Problem(HttpStatus.NOT_FOUND, "unknown-sku", "There is no such SKU.");
            }
            return new StockLevel(sku, 0, 0, 0, 0);
        });
    }

    @Operation(summary = "List the stock of each variant", description = "`limit` counts products.")
    @RolesAllowed("WAREHOUSE")
    @GetMapping("/admin/stock/levels")
    Page<StockListing> listStockLevels(
            @Parameter(description = "A SKU's beginning in any case, or words of a name")
                    @RequestParam(defaultValue = "")
                    @Size(max = 100)
                    String q,
            @Valid Paging paging) {
        Page<ProductDetails> products = catalog.search(q, paging);
        Map<String, StockLevel> levels = stock.levelsOf(products.items().stream()
                .flatMap(product -> product.variants().stream())
                .map(ProductDetails.Variant::sku)
                .toList());
        return new Page<>(
                products.items().stream()
                        .flatMap(product -> product.variants().stream()
                                .map(variant -> new StockListing(
                                        product.name(),
                                        variant.options(),
                                        levels.getOrDefault(variant.sku(), new StockLevel(variant.sku(), 0, 0, 0, 0)))))
                        .toList(),
                products.nextCursor());
    }

    @Operation(
            summary = "Add stock, or write it off",
            description = "409 `insufficient-stock`; 422 `unknown-sku`, `idempotency-key-reused`")
    @RolesAllowed("WAREHOUSE")
    @PostMapping("/admin/stock/adjustments")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<Adjustment.Details> adjustStock(IdempotencyKey key, @Valid @RequestBody AdjustmentRequest request) {
        return adjustments.apply(key, request).toResponse();
    }

    @Operation(summary = "List stock adjustments, newest first")
    @RolesAllowed("WAREHOUSE")
    @GetMapping("/admin/stock/adjustments")
    Page<Adjustment.Details> listAdjustments(
            @RequestParam(required = false) @Nullable String sku, @Valid Paging paging) {
        return adjustments.list(sku, paging);
    }
}
