package dev.hotcart.inventory.store;

import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.PermitAll;
import jakarta.validation.Valid;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Stores")
class StoreController {

    record StoreForm(
            @Schema(example = "Greenwich") @NotBlank @Size(max = 200)
            String name,

            @Schema(example = "51.4826") @NotNull @DecimalMin("-" + Area.MAX_LAT) @DecimalMax(Area.MAX_LAT)
            Double lat,

            @Schema(example = "-0.0077") @NotNull @DecimalMin("-" + Area.MAX_LON) @DecimalMax(Area.MAX_LON)
            Double lon) {}

    private final StoreRegister register;
    private final StoreFinder finder;

    StoreController(StoreRegister register, StoreFinder finder) {
        this.register = register;
        this.finder = finder;
    }

    @Operation(summary = "Open a pickup store", description = "409 `too-many-stores`")
    @PostMapping("/admin/stores")
    @ResponseStatus(HttpStatus.CREATED)
    Store.Details openStore(@Valid @RequestBody StoreForm form) {
        return new Store.Details(
                register.open(form.name(), form.lat(), form.lon()), form.name(), form.lat(), form.lon());
    }

    @Operation(summary = "Find pickup stores within a radius, nearest first")
    @PermitAll
    @GetMapping("/stores")
    Page<StoreFinder.NearbyStore> findStores(@Valid Area area, @Valid Paging paging) {
        return paging.byPosition(finder.within(area));
    }
}
