package dev.hotcart.pricing;

import dev.hotcart.common.Shop;
import dev.hotcart.pricing.place.ShopLocation;
import dev.hotcart.pricing.rules.RulesEditor;
import dev.hotcart.pricing.rules.RulesInForce;
import java.time.Instant;
import org.springframework.stereotype.Service;

/** The rules of pricing as other modules see them. */
@Service
public class Pricing {

    private final RulesInForce rules;
    private final RulesEditor editor;
    private final Shop shop;
    private final ShopLocation location;

    Pricing(RulesInForce rules, RulesEditor editor, Shop shop, ShopLocation location) {
        this.rules = rules;
        this.editor = editor;
        this.shop = shop;
        this.location = location;
    }

    /** By the rules that MySQL holds now, at the cost of one query. It knows only the coupons that it is given. */
    public Calculator calculator(CouponBatch coupons, Instant now) {
        return new Calculator(
                rules.get(),
                coupons.byKey(),
                location.country(),
                shop.currency().getCurrencyCode(),
                now);
    }

    public long createShippingMethod(ShippingMethodDraft draft) {
        return editor.create(draft).id();
    }

    public long createTaxRate(TaxRateDraft draft) {
        return editor.create(draft).id();
    }
}
