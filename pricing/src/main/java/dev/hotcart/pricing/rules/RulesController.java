package dev.hotcart.pricing.rules;

import static java.util.Comparator.comparingLong;

import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.IfMatch;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.mysql.Creations;
import dev.hotcart.pricing.ShippingMethodDraft;
import dev.hotcart.pricing.TaxRateDraft;
import dev.hotcart.pricing.shipping.ShippingMethod;
import dev.hotcart.pricing.tax.TaxRate;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Pricing admin")
class RulesController {

    private final RulesInForce rules;
    private final RulesEditor editor;
    private final Creations creations;

    RulesController(RulesInForce rules, RulesEditor editor, Creations creations) {
        this.rules = rules;
        this.editor = editor;
        this.creations = creations;
    }

    @Operation(summary = "Create a shipping method", description = "409 `too-many-shipping-methods`")
    @PostMapping("/admin/shipping-methods")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<ShippingMethod> createShippingMethod(
            @Nullable IdempotencyKey key, @Valid @RequestBody ShippingMethodDraft draft) {
        return creations
                .once(
                        key,
                        draft,
                        () -> editor.create(draft),
                        ShippingMethod::id,
                        id -> rules.get().method(id))
                .toResponse();
    }

    @Operation(summary = "List shipping methods, newest first")
    @GetMapping("/admin/shipping-methods")
    Page<ShippingMethod> listShippingMethods(@Valid Paging paging) {
        return pageOf(rules.get().shipping().methods(), ShippingMethod::id, paging);
    }

    @Operation(summary = "Show a shipping method")
    @GetMapping("/admin/shipping-methods/{id}")
    ResponseEntity<ShippingMethod> getShippingMethod(@PathVariable long id) {
        return IfMatch.tagged(rules.get().method(id), ShippingMethod::version);
    }

    @Operation(summary = "Replace a shipping method", description = "Orders already placed keep their price.")
    @PutMapping("/admin/shipping-methods/{id}")
    ResponseEntity<ShippingMethod> replaceShippingMethod(
            @PathVariable long id, IfMatch expected, @Valid @RequestBody ShippingMethodDraft draft) {
        return IfMatch.tagged(editor.replace(id, draft, expected), ShippingMethod::version);
    }

    @Operation(summary = "Delete a shipping method", description = "With none left, shipping is free.")
    @DeleteMapping("/admin/shipping-methods/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void deleteShippingMethod(@PathVariable long id) {
        editor.deleteMethod(id);
    }

    @Operation(summary = "Create a tax rate", description = "409 `tax-rate-exists`, `too-many-tax-rates`")
    @PostMapping("/admin/tax-rates")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<TaxRate> createTaxRate(@Nullable IdempotencyKey key, @Valid @RequestBody TaxRateDraft draft) {
        return creations
                .once(
                        key,
                        draft,
                        () -> editor.create(draft),
                        TaxRate::id,
                        id -> rules.get().rate(id))
                .toResponse();
    }

    @Operation(summary = "List tax rates, newest first")
    @GetMapping("/admin/tax-rates")
    Page<TaxRate> listTaxRates(@Valid Paging paging) {
        return pageOf(rules.get().taxes().rates(), TaxRate::id, paging);
    }

    @Operation(summary = "Show a tax rate")
    @GetMapping("/admin/tax-rates/{id}")
    ResponseEntity<TaxRate> getTaxRate(@PathVariable long id) {
        return IfMatch.tagged(rules.get().rate(id), TaxRate::version);
    }

    @Operation(
            summary = "Replace a tax rate",
            description = "Orders already placed keep their tax. 409 `tax-rate-exists`")
    @PutMapping("/admin/tax-rates/{id}")
    ResponseEntity<TaxRate> replaceTaxRate(
            @PathVariable long id, IfMatch expected, @Valid @RequestBody TaxRateDraft draft) {
        return IfMatch.tagged(editor.replace(id, draft, expected), TaxRate::version);
    }

    @Operation(summary = "Delete a tax rate")
    @DeleteMapping("/admin/tax-rates/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void deleteTaxRate(@PathVariable long id) {
        editor.deleteRate(id);
    }

    private static <T> Page<T> pageOf(List<T> all, ToLongFunction<T> id, Paging paging) {
        return paging.toPage(
                all.stream()
                        .filter(rule -> id.applyAsLong(rule) < paging.beforeId())
                        .sorted(comparingLong(id).reversed())
                        .toList(),
                id);
    }
}
