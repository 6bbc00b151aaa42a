package dev.hotcart.order.lifecycle;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;

import dev.hotcart.catalog.Offer;
import dev.hotcart.catalog.Sale;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.rules.SaleAllowances;
import dev.hotcart.pricing.Quote;
import jakarta.persistence.Embeddable;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.hibernate.annotations.Immutable;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

/**
 * @param limitedSaleId the sale whose limit per customer these units count against
 * @param options the variant's when it was ordered; null for none
 * @param total null in an order of format 1
 */
@Embeddable
public record Line(
        String sku,
        String name,
        long unitPrice,
        int quantity,
        @Nullable Long limitedSaleId,
        @JdbcTypeCode(SqlTypes.JSON) @Immutable @Nullable Map<String, String> options,
        long discount,
        long tax,
        @Nullable Long total) {

    public static Line of(Quote.Line quoted, Offer offer) {
        return new Line(
                quoted.sku(),
                quoted.name(),
                quoted.unitPrice(),
                quoted.quantity(),
                SaleAllowances.limitedSaleOf(offer).map(Sale::id).orElse(null),
                quoted.options().isEmpty() ? null : quoted.options(),
                quoted.discount(),
                quoted.tax(),
                quoted.total());
    }

    public static SortedMap<String, Long> unitsBySku(Stream<Line> lines) {
        return lines.collect(groupingBy(Line::sku, TreeMap::new, summingLong(Line::quantity)));
    }

    public OrderDetails.Line toDetails(int refundedQuantity) {
        return new OrderDetails.Line(
                sku,
                name,
                unitPrice,
                quantity,
                requireNonNullElse(options, Map.of()),
                discount,
                tax,
                requireNonNullElse(total, unitPrice * quantity),
                refundedQuantity);
    }
}
