package dev.hotcart.pricing;

import dev.hotcart.catalog.Offer;
import dev.hotcart.pricing.coupon.Coupon;
import dev.hotcart.pricing.place.Place;
import dev.hotcart.pricing.shipping.Parcel;
import dev.hotcart.pricing.tax.Levy;
import dev.hotcart.pricing.tax.Taxed;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One basket's figures, which the steps of the {@link Calculator} fill in. */
final class Worksheet {

    static final class Row {

        final Offer offer;
        final int quantity;
        long amount;
        long discount;
        Levy levy = Levy.NONE;

        Row(Basket.Line line) {
            this.offer = line.offer();
            this.quantity = line.quantity();
        }

        Quote.Line toLine() {
            Taxed taxed = levy.on(amount - discount);
            return new Quote.Line(
                    offer.sku(),
                    offer.name(),
                    offer.options(),
                    offer.price(),
                    quantity,
                    discount,
                    taxed.tax(),
                    taxed.total(),
                    levy.percent());
        }
    }

    final Basket basket;
    final Place place;
    final List<Row> rows;

    long subtotal;
    long discount;

    @Nullable
    Coupon coupon;

    List<Quote.ShippingOption> options = List.of();
    Quote.@Nullable ShippingOption method;

    Worksheet(Basket basket, Place place) {
        this.basket = basket;
        this.place = place;
        this.rows = basket.lines().stream().map(Row::new).toList();
    }

    /** The heaviest basket is 2,000 lines of 10^6 units of 10^8 g, which fits a long. */
    Parcel parcel() {
        long grams = rows.stream()
                .mapToLong(row -> (long) row.offer.weightGrams() * row.quantity)
                .sum();
        return new Parcel(grams, subtotal - discount, coupon != null && coupon.freeShipping());
    }

    long shipping() {
        return method == null ? 0 : method.price();
    }

    /** No sum overflows: the subtotal and shipping are below 2^53, and tax at most doubles them. */
    Quote toQuote(List<Quote.Line> lines, Taxed shipped, String currency) {
        return new Quote(
                lines,
                subtotal,
                discount,
                shipping(),
                lines.stream().mapToLong(Quote.Line::tax).sum() + shipped.tax(),
                lines.stream().mapToLong(Quote.Line::total).sum() + shipped.total(),
                currency,
                shipped.tax(),
                shipped.total(),
                coupon == null ? null : coupon.code(),
                method == null ? null : method.id(),
                method == null ? null : method.name(),
                options);
    }
}
