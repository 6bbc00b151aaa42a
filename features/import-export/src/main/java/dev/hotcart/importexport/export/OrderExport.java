package dev.hotcart.importexport.export;

import static java.util.Objects.requireNonNullElse;

import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.order.OrderBooks;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderStatus;
import dev.hotcart.order.Orders;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.Map;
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
            "Refunded");

    private static final int ORDERS_PER_PAGE = 100;

    private final Orders orders;
    private final OrderBooks books;

    OrderExport(Orders orders, OrderBooks books) {
        this.orders = orders;
        this.books = books;
    }

    void writeTo(CsvOut out, @Nullable Instant from, @Nullable Instant to) throws IOException {
        out.row(HEADER);
        Long cursor = null;
        do {
            Page<OrderDetails> page = orders.list(from, to, new Paging(ORDERS_PER_PAGE, cursor));
            Map<Long, String> payments =
                    books.paymentIdsOf(page.map(OrderDetails::id).items());
            for (OrderDetails order : page.items()) {
                for (int line = 0; line < order.lines().size(); line++) {
                    out.row(rowOf(order, line, payments.getOrDefault(order.id(), "")));
                }
            }
            cursor = page.nextCursor() == null ? null : Long.valueOf(page.nextCursor());
        } while (cursor != null);
    }

    private static List<Object> rowOf(OrderDetails order, int position, String paymentId) {
        OrderDetails.Line line = order.lines().get(position);
        Currency currency = Currency.getInstance(order.currency());
        List<Object> cells = new ArrayList<>(List.of(
                order.id(),
                order.createdAt(),
                order.status(),
                order.customerId(),
                order.shipTo() == null ? "" : order.shipTo().country(),
                order.currency(),
                paymentId,
                order.history().stream()
                        .filter(step -> step.status() == OrderStatus.PAID)
                        .map(step -> step.at().toString())
                        .findFirst()
                        .orElse(""),
                line.sku(),
                line.name(),
                String.join(" / ", line.options().values()),
                line.quantity(),
                line.refundedQuantity()));
        LongStream.of(line.unitPrice(), line.discount(), line.tax(), line.total())
                .forEach(amount -> cells.add(CsvOut.money(amount, currency)));
        cells.add(requireNonNullElse(order.coupon(), ""));
        LongStream.of(order.shippingTotal(), order.shippingTax(), order.total(), order.refunded())
                .forEach(amount -> cells.add(position == 0 ? CsvOut.money(amount, currency) : ""));
        return cells;
    }
}
