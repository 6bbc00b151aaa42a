package dev.hotcart.importexport.export;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.hotcart.common.Money;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.csv.CsvOut;
import dev.hotcart.order.OrderBooks;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderStatus;
import dev.hotcart.order.Orders;
import dev.hotcart.order.Takings;
import dev.hotcart.pricing.LineRefunds;
import dev.hotcart.pricing.Pricing;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** A row for each line of each order. An order's own amounts are only on its first row, so that every column can be summed. */
@Component
class OrderExport {
    private static final List<String> HEADER = List.of(
            "Order",
            "Placed at",
            "Status",
            "Customer",
            "Country",
            "Currency",
            "Payment id",
            "Paid at",
            "SKU",
            "Name",
            "Options",
            "Quantity",
            "Refunded quantity",
            "Unit price",
            "Discount",
            "Tax",
            "Line total",
            "Coupon",
            "Shipping",
            "Shipping tax",
            "Order total",
            "Refunded",
            "Region",
            "Tax rate",
            "Refunded tax",
            "Refunded shipping tax",
            "Refund dates",
            "Refund amounts");

    private static final int ORDERS_PER_PAGE = 100;

    private final Orders orders;
    private final OrderBooks books;
    private final Takings takings;
    private final Pricing pricing;

    OrderExport(Orders orders, OrderBooks books, Takings takings, Pricing pricing) {
        this.orders = orders;
        this.books = books;
        this.takings = takings;
        this.pricing = pricing;
    }

    void writeTo(CsvOut out, @Nullable Instant from, @Nullable Instant to) throws IOException {
        out.row(HEADER);
        Long cursor = null;
        do {
            Page<OrderDetails> page = orders.list(from, to, new Paging(ORDERS_PER_PAGE, cursor));
            Map<Long, String> payments =
                    books.paymentIdsOf(page.map(OrderDetails::id).items());
            Map<Long, List<Takings.Refund>> refunds = takings
                    .refundsOf(page.map(OrderDetails::id).items())
                    .stream()
                    .collect(groupingBy(Takings.Refund::orderId));
            for (OrderDetails order : page.items()) {
                List<Takings.Refund> own = refunds.getOrDefault(order.id(), List.of());
                long[] taxBack = refundedTaxOf(order, own);
                for (int line = 0; line < order.lines().size(); line++) {
                    List<Object> cells = rowOf(order, line, payments.getOrDefault(order.id(), ""));
                    cells.addAll(taxAndRefunds(order, line, taxBack, own));
                    out.row(cells);
                }
            }
            cursor = page.nextCursor() == null ? null : Long.valueOf(page.nextCursor());
        } while (cursor != null);
    }

    private static List<Object> rowOf(OrderDetails order, int position, String paymentId) {
        OrderDetails.Line line = order.lines().get(position);
        Currency currency = Currency.getInstance(order.currency());
        List<Object> cells = new ArrayList<>(List.of(
                Long.toString(order.id()),
                order.createdAt(),
                order.status(),
                Long.toString(order.customerId()),
                order.shipTo() == null ? "" : order.shipTo().country(),
                order.currency(),
                paymentId,
                order.timeOf(OrderStatus.PAID).map(Instant::toString).orElse(""),
                line.sku(),
                line.name(),
                String.join(" / ", line.options().values()),
                line.quantity(),
                line.refundedQuantity()));
        LongStream.of(line.unitPrice(), line.discount(), line.tax(), line.total())
                .forEach(amount -> cells.add(Money.toDecimal(amount, currency)));
        cells.add(requireNonNullElse(order.coupon(), ""));
        LongStream.of(order.shippingTotal(), order.shippingTax(), order.total(), order.refunded())
                .forEach(amount -> cells.add(position == 0 ? Money.toDecimal(amount, currency) : ""));
        return cells;
    }

    private List<Object> taxAndRefunds(OrderDetails order, int position, long[] taxBack, List<Takings.Refund> refunds) {
        Currency currency = Currency.getInstance(order.currency());
        List<Takings.Refund> listed = position == 0
                ? refunds.stream().filter(refund -> refund.amount() > 0).toList()
                : List.of();
        return List.of(
                pricing.taxedIn(
                        order.shipTo() == null ? null : order.shipTo().toDestination(), order.pickupStoreId() != null),
                Objects.<Object>requireNonNullElse(order.lines().get(position).taxPercent(), ""),
                Money.toDecimal(taxBack[position], currency),
                position == 0 ? Money.toDecimal(taxBack[taxBack.length - 1], currency) : "",
                listed.stream().map(refund -> refund.at().toString()).collect(joining("; ")),
                listed.stream()
                        .map(refund ->
                                Money.toDecimal(refund.amount(), currency).toPlainString())
                        .collect(joining("; ")));
    }

    /** Of each line, and last of shipping. */
    private static long[] refundedTaxOf(OrderDetails order, List<Takings.Refund> refunds) {
        boolean shippingIsBack =
                order.status() == OrderStatus.REFUNDED || refunds.stream().anyMatch(Takings.Refund::shipping);
        return LineRefunds.taxIn(
                order.refunded(),
                partsOf(order, OrderDetails.Line::total, order.shippingTotal()),
                partsOf(order, OrderDetails.Line::tax, order.shippingTax()),
                partsOf(
                        order,
                        line -> LineRefunds.amount(line.total(), line.quantity(), 0, line.refundedQuantity()),
                        shippingIsBack ? order.shippingTotal() : 0));
    }

    private static long[] partsOf(OrderDetails order, ToLongFunction<OrderDetails.Line> ofLine, long ofShipping) {
        return LongStream.concat(order.lines().stream().mapToLong(ofLine), LongStream.of(ofShipping))
                .toArray();
    }
}
