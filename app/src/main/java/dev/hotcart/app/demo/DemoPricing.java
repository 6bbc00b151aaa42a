package dev.hotcart.app.demo;

import dev.hotcart.common.DemoData;
import dev.hotcart.pricing.Pricing;
import dev.hotcart.pricing.ShippingMethodDraft;
import dev.hotcart.pricing.TaxRateDraft;
import java.util.List;
import org.springframework.context.annotation.Profile;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** Free shipping and included VAT, so that an order costs the sum of its prices unless it asks for express. */
@Component
@Profile("demo")
@Order(5)
class DemoPricing implements DemoData {

    private final Pricing pricing;

    DemoPricing(Pricing pricing) {
        this.pricing = pricing;
    }

    @Override
    public String name() {
        return "pricing";
    }

    @Override
    public void create() {
        pricing.createShippingMethod(new ShippingMethodDraft("Standard", 0L, null, null, null));
        pricing.createShippingMethod(new ShippingMethodDraft(
                "Express", 900L, null, List.of(new ShippingMethodDraft.Band(5_000L, 1900L)), null));
        pricing.createTaxRate(new TaxRateDraft("VAT", "GB", null, null, 20.0, true));
        pricing.createTaxRate(new TaxRateDraft("MwSt.", "DE", null, null, 19.0, true));
    }
}
