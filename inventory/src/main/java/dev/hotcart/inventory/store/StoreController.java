package dev.hotcart.inventory.store;

import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.mysql.Creations;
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
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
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
    private final Creations creations;

    StoreController(StoreRegister register, StoreFinder finder, Creations creations) {
        this.register = register;
        this.finder = finder;
        this.creations = creations;
    }

    @Operation(summary = "Open a pickup store", description = "409 `too-many-stores`")
    @PostMapping("/admin/stores")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<Store.Details> openStore(@Nullable IdempotencyKey key, @Valid @RequestBody StoreForm form) {
        LongFunction<Store.Details> withId = id -> new Store.Details(id, form.name(), form.lat(), form.lon());
        return creations
                .once(
                        key,
                        form,
                        () -> withId.apply(register.open(form.name(), form.lat(), form.lon())),
                        Store.Details::id,
                        withId)
                .toResponse();
    }

    @Operation(summary = "Find pickup stores within a radius, nearest first")
    @PermitAll
    @GetMapping("/stores")
    Page<StoreFinder.NearbyStore> findStores(@Valid Area area, @Valid Paging paging) {
        return paging.byPosition(finder.within(area));
    }
}
