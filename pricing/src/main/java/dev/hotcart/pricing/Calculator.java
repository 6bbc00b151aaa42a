package dev.hotcart.pricing;

import dev.hotcart.common.Money;
import dev.hotcart.pricing.arithmetic.Shares;
import dev.hotcart.pricing.coupon.Coupon;
import dev.hotcart.pricing.coupon.CouponCodes;
import dev.hotcart.pricing.place.Place;
import dev.hotcart.pricing.rules.PriceRules;
import dev.hotcart.pricing.tax.TaxTable;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Prices baskets by the rules of one moment. It reads nothing else, and changes nothing. */
public final class Calculator {

    private final PriceRules rules;
    private final Map<String, Coupon> couponsByKey;
    private final @Nullable String shopCountry;
    private final String currency;
    private final Instant now;

    Calculator(
            PriceRules rules,
            Map<String, Coupon> couponsByKey,
            @Nullable String shopCountry,
            String currency,
            Instant now) {
        this.rules = rules;
        this.couponsByKey = couponsByKey;
        this.shopCountry = shopCountry;
        this.currency = currency;
        this.now = now;
    }

    public Priced quote(Basket basket) {
        Worksheet sheet = new Worksheet(basket, placeOf(basket));
        return priceLines(sheet)
                .or(() -> applyCoupon(sheet))
                .or(() -> requireCountry(sheet))
                .or(() -> chooseShipping(sheet))
                .map(Priced.class::cast)
                .orElseGet(() -> addTax(sheet));
    }

    private Place placeOf(Basket basket) {
        Basket.Destination to = basket.shipTo();
        return to == null ? new Place(shopCountry, null) : Place.parse(to.country(), to.region());
    }

    private static Optional<Refusal> priceLines(Worksheet sheet) {
        for (Worksheet.Row row : sheet.rows) {
            if (row.offer.price() > (Money.MAX_AMOUNT - sheet.subtotal) / row.quantity) {
                return Optional.of(new Refusal.TotalTooLarge());
            }
            row.amount = row.offer.price() * row.quantity;
            sheet.subtotal += row.amount;
        }
        return Optional.empty();
    }

    private Optional<Refusal> applyCoupon(Worksheet sheet) {
        String key = CouponCodes.keyOf(sheet.basket.coupon());
        if (key.isEmpty()) {
            return Optional.empty();
        }
        Coupon coupon = couponsByKey.get(key);
        if (coupon == null) {
            return Optional.of(new Refusal.UnknownCoupon());
        }
        List<Worksheet.Row> covered = sheet.rows.stream()
                .filter(row -> coupon.covers(row.offer.sku()))
                .toList();
        Optional<Refusal.Condition> unmet = coupon.unmetBy(sheet.subtotal, !covered.isEmpty(), now);
        if (unmet.isPresent()) {
            return Optional.of(new Refusal.CouponNotApplicable(unmet.get()));
        }
        long[] amounts = covered.stream().mapToLong(row -> row.amount).toArray();
        sheet.coupon = coupon;
        sheet.discount = coupon.discountOn(LongStream.of(amounts).sum());
        long[] shares = Shares.spread(sheet.discount, amounts);
        for (int i = 0; i < shares.length; i++) {
            covered.get(i).discount = shares[i];
        }
        return Optional.empty();
    }

    /** Text that names no country passes if it would cost the same in every country. */
    private Optional<Refusal> requireCountry(Worksheet sheet) {
        if (sheet.basket.shipTo() == null || sheet.place.country() != null) {
            return Optional.empty();
        }
        TaxTable taxes = rules.taxes();
        boolean matters = rules.shipping().dependsOnCountry(sheet.parcel(), sheet.basket.shippingMethodId())
                || taxes.addsSomewhereTo(null)
                || sheet.rows.stream().anyMatch(row -> taxes.addsSomewhereTo(row.offer.taxCategory()));
        return matters ? Optional.of(new Refusal.UnknownCountry()) : Optional.empty();
    }

    private Optional<Refusal> chooseShipping(Worksheet sheet) {
        Long wanted = sheet.basket.shippingMethodId();
        boolean ships = sheet.basket.shipTo() != null;
        if (ships) {
            sheet.options = rules.shipping().optionsFor(sheet.place.country(), sheet.parcel());
        }
        sheet.method = sheet.options.stream()
                .filter(option -> wanted == null || option.id() == wanted)
                .findFirst()
                .orElse(null);
        boolean needsMethod = wanted != null || (ships && !rules.shipping().isEmpty());
        return needsMethod && sheet.method == null ? Optional.of(new Refusal.NotShippable()) : Optional.empty();
    }

    private Priced addTax(Worksheet sheet) {
        List<Quote.Line> lines = sheet.rows.stream()
                .map(row -> row.toLine(
                        rules.taxes().apply(row.amount - row.discount, sheet.place, row.offer.taxCategory())))
                .toList();
        Quote quote = sheet.toQuote(lines, rules.taxes().apply(sheet.shipping(), sheet.place, null), currency);
        return quote.total() > Money.MAX_AMOUNT ? new Refusal.TotalTooLarge() : quote;
    }
}
