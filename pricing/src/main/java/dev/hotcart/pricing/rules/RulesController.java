package dev.hotcart.pricing.rules;

import static java.util.Comparator.comparingLong;

import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.pricing.ShippingMethodDraft;
import dev.hotcart.pricing.TaxRateDraft;
import dev.hotcart.pricing.shipping.ShippingMethod;
import dev.hotcart.pricing.tax.TaxRate;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.util.List;
import java.util.function.ToLongFunction;
import org.springframework.http.HttpStatus;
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

    RulesController(RulesInForce rules, RulesEditor editor) {
        this.rules = rules;
        this.editor = editor;
    }

    @Operation(summary = "Create a shipping method", description = "409 `too-many-shipping-methods`")
    @PostMapping("/admin/shipping-methods")
    @ResponseStatus(HttpStatus.CREATED)
    ShippingMethod createShippingMethod(@Valid @RequestBody ShippingMethodDraft draft) {
        return editor.create(draft);
    }

    @Operation(summary = "List shipping methods, newest first")
    @GetMapping("/admin/shipping-methods")
    Page<ShippingMethod> listShippingMethods(@Valid Paging paging) {
        return pageOf(rules.get().shipping().methods(), ShippingMethod::id, paging);
    }

    @Operation(summary = "Show a shipping method")
    @GetMapping("/admin/shipping-methods/{id}")
    ShippingMethod getShippingMethod(@PathVariable long id) {
        return rules.get().method(id);
    }

    @Operation(summary = "Replace a shipping method", description = "Orders already placed keep their price.")
    @PutMapping("/admin/shipping-methods/{id}")
    ShippingMethod replaceShippingMethod(@PathVariable long id, @Valid @RequestBody ShippingMethodDraft draft) {
        return editor.replace(id, draft);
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
    TaxRate createTaxRate(@Valid @RequestBody TaxRateDraft draft) {
        return editor.create(draft);
    }

    @Operation(summary = "List tax rates, newest first")
    @GetMapping("/admin/tax-rates")
    Page<TaxRate> listTaxRates(@Valid Paging paging) {
        return pageOf(rules.get().taxes().rates(), TaxRate::id, paging);
    }

    @Operation(summary = "Show a tax rate")
    @GetMapping("/admin/tax-rates/{id}")
    TaxRate getTaxRate(@PathVariable long id) {
        return rules.get().rate(id);
    }

    @Operation(
            summary = "Replace a tax rate",
            description = "Orders already placed keep their tax. 409 `tax-rate-exists`")
    @PutMapping("/admin/tax-rates/{id}")
    TaxRate replaceTaxRate(@PathVariable long id, @Valid @RequestBody TaxRateDraft draft) {
        return editor.replace(id, draft);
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
