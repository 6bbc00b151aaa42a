package dev.hotcart.order.placement;

import dev.hotcart.catalog.Catalog;
import dev.hotcart.catalog.Offer;
import dev.hotcart.common.Caller;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Sha256;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.customer.Customers;
import dev.hotcart.order.OrderTerms;
import dev.hotcart.order.rules.CouponRule;
import dev.hotcart.pricing.CouponUse;
import dev.hotcart.pricing.Coupons;
import dev.hotcart.pricing.Pricing;
import dev.hotcart.pricing.Quote;
import dev.hotcart.pricing.Refusal;
import java.time.Clock;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.stereotype.Service;

/** Prices an order as checkout would, and reserves nothing. */
@Service
class Quotes {

    private static final int LARGE_BASKET_LINES = 200;

    private final Limit reads;
    private final Limit largeBaskets;
    private final Catalog catalog;
    private final Pricing pricing;
    private final Coupons coupons;
    private final Checkout checkout;
    private final Clock clock;
    private final Customers customers;

    Quotes(
            Catalog catalog,
            Pricing pricing,
            Coupons coupons,
            Checkout checkout,
            Limits limits,
            Clock clock,
            Customers customers) {
        this.reads = limits.named("quotes");
        this.largeBaskets = limits.named("large-quotes");
        this.catalog = catalog;
        this.pricing = pricing;
        this.coupons = coupons;
        this.checkout = checkout;
        this.clock = clock;
        this.customers = customers;
    }

    /** A visitor is quoted as a guest is, and their wrong coupons count by their network address. */
    Quote of(Optional<Caller> caller, String address, Map<String, Integer> quantities, OrderTerms terms) {
        checkout.precheck(
                caller.map(Caller::id)
                        .orElseGet(() -> Long.MIN_VALUE | HexFormat.fromHexDigitsToLong(Sha256.hexOf(address), 0, 16)),
                terms);
        Supplier<Quote> work = () -> price(caller, quantities, terms);
        return quantities.size() > LARGE_BASKET_LINES ? largeBaskets.call(work) : reads.call(work);
    }

    private long personOf(Optional<Caller> caller) {
        return caller.map(Caller::id)
                .map(id -> customers.peopleOf(List.of(id)).applyAsLong(id))
                .orElse(Customers.GUEST);
    }

    private Quote price(Optional<Caller> caller, Map<String, Integer> quantities, OrderTerms terms) {
        Instant now = clock.instant();
        Map<String, Offer> offers = catalog.offers(quantities.keySet(), now);
        Optional<Problem> refused = Baskets.unknownSkus(quantities, offers)
                .or(() -> Optional.ofNullable(terms.coupon())
                        .flatMap(code -> CouponUse.of(code, personOf(caller)))
                        .flatMap(use -> CouponRule.refusalOf(use, coupons.load(List.of(use), false))));
        if (refused.isPresent()) {
            throw refused.get();
        }
        return switch (pricing.quote(Baskets.of(quantities, terms, offers), now)) {
            case Quote quote -> quote;
            case Refusal refusal -> throw refusal.toProblem();
        };
    }
}
