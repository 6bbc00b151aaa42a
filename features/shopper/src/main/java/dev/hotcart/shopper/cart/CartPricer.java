package dev.hotcart.shopper.cart;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.hotcart.catalog.Catalog;
import dev.hotcart.catalog.Offer;
import dev.hotcart.common.Shop;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.inventory.Inventory;
import dev.hotcart.order.PurchaseLimits;
import dev.hotcart.pricing.Basket;
import dev.hotcart.pricing.Pricing;
import dev.hotcart.pricing.Quote;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** A cart stores no price and no name, so neither can go stale in it. */
@Component
class CartPricer {

    /** Shoppers who fill their carts must not take the connections that checkout needs. */
    private final Limit reads;

    private final Catalog catalog;
    private final Inventory inventory;
    private final PurchaseLimits limits;
    private final Pricing pricing;
    private final Shop shop;
    private final Clock clock;

    CartPricer(
            Catalog catalog,
            Inventory inventory,
            PurchaseLimits limits,
            Pricing pricing,
            Shop shop,
            Clock clock,
            Limits capacity) {
        this.reads = capacity.named("cart-prices");
        this.catalog = catalog;
        this.inventory = inventory;
        this.limits = limits;
        this.pricing = pricing;
        this.shop = shop;
        this.clock = clock;
    }

    void requireSold(String sku) {
        if (reads.call(() -> catalog.offers(List.of(sku), clock.instant())).isEmpty()) {
            throw Catalog.unknownSkus(List.of(sku));
        }
    }

    Cart price(long customerId, StoredCart cart) {
        return cart.quantities().isEmpty()
                ? Cart.empty(currency())
                : reads.call(() -> price(customerId, cart.quantities()));
    }

    Cart priceForVisitor(Map<String, Integer> quantities) {
        return quantities.isEmpty() ? Cart.empty(currency()) : reads.call(() -> price(null, quantities));
    }

    /** A visitor can name any SKU, so theirs shows no name that is not on sale: it could be a draft's. */
    private Cart price(@Nullable Long customerId, Map<String, Integer> quantities) {
        Instant now = clock.instant();
        Map<String, Offer> offers = catalog.offers(quantities.keySet(), now);
        List<Basket.Line> sold = offers.values().stream()
                .map(offer -> new Basket.Line(offer, requireNonNull(quantities.get(offer.sku()))))
                .toList();
        Basket basket = new Basket(sold, null, null, null, false);
        Map<String, Long> mayBuy = customerId == null ? Map.of() : limits.unitsLeft(customerId, basket);
        return pricing.quote(basket, now) instanceof Quote quote
                ? Cart.quoted(linesOf(quantities, offers, mayBuy, quote.lines(), customerId != null), quote)
                : Cart.tooLarge(linesOf(quantities, offers, mayBuy, List.of(), customerId != null), currency());
    }

    private String currency() {
        return shop.currency().getCurrencyCode();
    }

    private List<Cart.Line> linesOf(
            Map<String, Integer> quantities,
            Map<String, Offer> offers,
            Map<String, Long> mayBuy,
            List<Quote.Line> priced,
            boolean namesWithdrawn) {
        Map<String, Quote.Line> quoted = priced.stream().collect(toMap(Quote.Line::sku, line -> line));
        Map<String, Long> available = inventory.available(quantities.keySet());
        Map<String, String> formerNames = catalog.namesOf(quantities.keySet().stream()
                .filter(sku -> namesWithdrawn && !offers.containsKey(sku))
                .toList());
        List<Cart.Line> lines = new ArrayList<>();
        quantities.forEach((sku, quantity) -> {
            Offer offer = offers.get(sku);
            lines.add(
                    offer == null
                            ? Cart.Line.noLongerSold(sku, quantity, formerNames.get(sku))
                            : Cart.Line.offered(
                                    offer,
                                    quantity,
                                    available.getOrDefault(sku, 0L),
                                    mayBuy.get(sku),
                                    quoted.get(sku)));
        });
        return lines;
    }
}
