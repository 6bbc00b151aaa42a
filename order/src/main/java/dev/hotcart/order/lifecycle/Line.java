package dev.hotcart.order.lifecycle;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;

import dev.hotcart.catalog.Offer;
import dev.hotcart.catalog.Sale;
import dev.hotcart.common.Money;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderEvent;
import jakarta.persistence.Embeddable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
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
 */
@Embeddable
public record Line(
        String sku,
        String name,
        long unitPrice,
        int quantity,
        @Nullable Long limitedSaleId,
        @JdbcTypeCode(SqlTypes.JSON) @Immutable @Nullable Map<String, String> options) {

    public static Line of(Offer offer, int quantity) {
        Sale sale = offer.sale();
        return new Line(
                offer.sku(),
                offer.name(),
                offer.price(),
                quantity,
                sale == null || sale.limitPerCustomer() == null ? null : sale.id(),
                offer.options().isEmpty() ? null : offer.options());
    }

    /** Empty if it passes the largest amount. */
    public static OptionalLong total(List<Line> lines) {
        long total = 0;
        for (Line line : lines) {
            if (line.unitPrice > (Money.MAX_AMOUNT - total) / line.quantity) {
                return OptionalLong.empty();
            }
            total += line.unitPrice * line.quantity;
        }
        return OptionalLong.of(total);
    }

    public static SortedMap<String, Long> unitsBySku(Stream<Line> lines) {
        return lines.collect(groupingBy(Line::sku, TreeMap::new, summingLong(Line::quantity)));
    }

    public Optional<SaleAllowances.Key> allowance(long customerId) {
        return Optional.ofNullable(limitedSaleId).map(saleId -> new SaleAllowances.Key(saleId, customerId));
    }

    public OrderDetails.Line toDetails() {
        return new OrderDetails.Line(sku, name, unitPrice, quantity, requireNonNullElse(options, Map.of()));
    }

    public OrderEvent.Item toItem() {
        return new OrderEvent.Item(sku, unitPrice, quantity);
    }
}
