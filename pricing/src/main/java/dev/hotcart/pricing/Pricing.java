package dev.hotcart.pricing;

import static java.util.stream.Collectors.toSet;

import dev.hotcart.common.Shop;
import dev.hotcart.pricing.coupon.CouponCodes;
import dev.hotcart.pricing.coupon.CouponTable;
import dev.hotcart.pricing.place.Place;
import dev.hotcart.pricing.place.ShopLocation;
import dev.hotcart.pricing.rules.RulesEditor;
import dev.hotcart.pricing.rules.RulesInForce;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** The rules of pricing as other modules see them. */
@Service
public class Pricing {

    private final RulesInForce rules;
    private final RulesEditor editor;
    private final CouponTable coupons;
    private final Shop shop;
    private final ShopLocation location;

    Pricing(RulesInForce rules, RulesEditor editor, CouponTable coupons, Shop shop, ShopLocation location) {
        this.rules = rules;
        this.editor = editor;
        this.coupons = coupons;
        this.shop = shop;
        this.location = location;
    }

    /** For these baskets, by the rules that MySQL holds now. It costs one query, and another if any has a code. */
    public Calculator calculator(List<Basket> baskets, Instant now) {
        Set<String> codes = baskets.stream()
                .map(basket -> CouponCodes.keyOf(basket.coupon()))
                .filter(code -> !code.isEmpty())
                .collect(toSet());
        return new Calculator(
                rules.get(),
                coupons.byKeys(codes, false),
                location.place(),
                shop.currency().getCurrencyCode(),
                now);
    }

    public Priced quote(Basket basket, Instant now) {
        return calculator(List.of(basket), now).quote(basket);
    }

    /** Where such an order is taxed, as in {@code CA-ON} or {@code DE}. Empty if nowhere. */
    public String taxedIn(Basket.@Nullable Destination to, boolean isPickup) {
        Place place = Calculator.placeOf(to, isPickup, location.place());
        return place.country() == null ? "" : place.country() + (place.hasKnownRegion() ? "-" + place.region() : "");
    }

    /** Whose tax such an order pays. It names a region only in a country whose rates depend on it. */
    public TaxArea taxAreaOf(Basket.@Nullable Destination to, boolean isPickup) {
        Place place = Calculator.placeOf(to, isPickup, location.place());
        return new TaxArea(place.country(), rules.get().taxes().hasRegionsIn(place.country()) ? place.region() : null);
    }

    public long createShippingMethod(ShippingMethodDraft draft) {
        return editor.create(draft).id();
    }

    public long createTaxRate(TaxRateDraft draft) {
        return editor.create(draft).id();
    }
}
