package dev.hotcart.order.domain;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;

import dev.hotcart.catalog.Offer;
import dev.hotcart.catalog.Sale;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.pricing.Quote;
import java.math.BigDecimal;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * @param limitedSaleId the sale whose limit per customer these units count against
 * @param options the variant's when it was ordered; empty for none
 * @param taxPercent null in format 2
 */
public record Line(
        String sku,
        String name,
        long unitPrice,
        int quantity,
        @Nullable Long limitedSaleId,
        Map<String, String> options,
        long discount,
        long tax,
        long total,
        @Nullable BigDecimal taxPercent) {

    public static Line of(Quote.Line quoted, Offer offer) {
        Sale sale = offer.sale();
        return new Line(
                quoted.sku(),
                quoted.name(),
                quoted.unitPrice(),
                quoted.quantity(),
                sale == null || sale.limitPerCustomer() == null ? null : sale.id(),
                quoted.options(),
                quoted.discount(),
                quoted.tax(),
                quoted.total(),
                quoted.taxPercent());
    }

    public static SortedMap<String, Long> unitsBySku(Stream<Line> lines) {
        return lines.collect(groupingBy(Line::sku, TreeMap::new, summingLong(Line::quantity)));
    }

    OrderDetails.Line toDetails(int refundedQuantity) {
        return new OrderDetails.Line(
                sku, name, unitPrice, quantity, options, discount, tax, total, refundedQuantity, taxPercent);
    }
}
