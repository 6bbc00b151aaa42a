package dev.hotcart.pricing.rules;

import dev.hotcart.common.Problem;
import dev.hotcart.pricing.shipping.ShippingMethod;
import dev.hotcart.pricing.shipping.ShippingTable;
import dev.hotcart.pricing.tax.TaxRate;
import dev.hotcart.pricing.tax.TaxTable;

/** The shipping methods and tax rates, as one edit left them. */
public record PriceRules(long editId, ShippingTable shipping, TaxTable taxes) {

    ShippingMethod method(long id) {
        return shipping.methods().stream()
                .filter(method -> method.id() == id)
                .findFirst()
                .orElseThrow(() -> Problem.notFound("shipping method"));
    }

    TaxRate rate(long id) {
        return taxes.rates().stream()
                .filter(rate -> rate.id() == id)
                .findFirst()
                .orElseThrow(() -> Problem.notFound("tax rate"));
    }
}
