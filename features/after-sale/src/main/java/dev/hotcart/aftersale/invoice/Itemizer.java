package dev.hotcart.aftersale.invoice;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.hotcart.aftersale.print.Wording;
import dev.hotcart.common.Shares;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.RefundedLine;
import dev.hotcart.order.Takings;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Works out the rows of documents. An invoice's sum to what was paid, and a credit note's to what went back, tax and all. */
final class Itemizer {
    private Itemizer() {}

    static List<Item> invoiceOf(OrderDetails order) {
        List<Item> items = new ArrayList<>();
        for (OrderDetails.Line line : order.lines()) {
            items.add(new Item(
                    items.size(),
                    line.sku(),
                    Wording.of(line),
                    line.quantity(),
                    line.unitPrice(),
                    line.discount(),
                    percentOf(line.taxPercent(), line.tax()),
                    line.tax(),
                    line.total()));
        }
        if (order.shippingTotal() > 0) {
            addShipping(order, items);
        }
        return items;
    }

    /**
     * Money that names no row is shared among them all. The tax is that of a row's running sum, so any steps that credit it wholly give back exactly its tax.
     *
     * @param earlier the rows of the order's earlier credit notes
     */
    static List<Item> creditNoteOf(Takings.Refund refund, List<Item> invoice, List<Item> earlier) {
        long[] before = new long[invoice.size()];
        earlier.forEach(item -> before[item.position()] += item.total());
        Map<String, RefundedLine> named = refund.lines().stream().collect(toMap(RefundedLine::sku, line -> line));
        long[] now = new long[invoice.size()];
        long rest = refund.amount();
        for (Item item : invoice) {
            RefundedLine line = named.get(item.sku());
            long wanted = line != null ? line.amount() : item.sku() == null && refund.shipping() ? item.total() : 0;
            now[item.position()] = Math.min(rest, Math.min(wanted, item.total() - before[item.position()]));
            rest -= now[item.position()];
        }
        long[] shares = Shares.spread(
                rest,
                invoice.stream()
                        .mapToLong(item -> item.total() - before[item.position()] - now[item.position()])
                        .toArray());
        List<Item> items = new ArrayList<>();
        for (Item item : invoice) {
            int at = item.position();
            long total = now[at] + shares[at];
            RefundedLine line = named.get(item.sku());
            if (total > 0) {
                long tax = Shares.of(item.tax(), before[at] + total, item.total())
                        - Shares.of(item.tax(), before[at], item.total());
                items.add(new Item(
                        at,
                        item.sku(),
                        item.name(),
                        line == null ? 0 : line.quantity(),
                        0,
                        0,
                        item.percent(),
                        tax,
                        total));
            }
        }
        return items;
    }

    /** The order keeps only the sum of shipping's tax, which was levied at its goods' rates in proportion to their value. */
    private static void addShipping(OrderDetails order, List<Item> items) {
        String name = Wording.joined(", ", "Shipping", order.shippingMethodName());
        if (order.lines().getFirst().taxPercent() == null) {
            items.add(new Item(
                    items.size(),
                    null,
                    name,
                    0,
                    0,
                    0,
                    percentOf(null, order.shippingTax()),
                    order.shippingTax(),
                    order.shippingTotal()));
            return;
        }
        Map<BigDecimal, Long> values = new LinkedHashMap<>();
        order.lines()
                .forEach(line -> values.merge(
                        requireNonNull(line.taxPercent()),
                        order.subtotal() == order.discount()
                                ? line.quantity()
                                : line.unitPrice() * line.quantity() - line.discount(),
                        Long::sum));
        List<BigDecimal> percents = List.copyOf(values.keySet());
        long[] prices = Shares.spread(
                order.shipping(),
                values.values().stream().mapToLong(Long::longValue).toArray());
        long added = order.shippingTotal() - order.shipping();
        long[] levied = IntStream.range(0, prices.length)
                .mapToLong(i -> Shares.of(
                        prices[i],
                        percents.get(i),
                        BigDecimal.valueOf(100).add(added == 0 ? percents.get(i) : BigDecimal.ZERO)))
                .toArray();
        long[] weights = LongStream.of(levied).sum() > 0 ? levied : prices;
        long[] taxes = Shares.spread(order.shippingTax(), weights);
        long[] additions = Shares.spread(added, weights);
        for (int i = 0; i < prices.length; i++) {
            if (prices[i] > 0) {
                items.add(new Item(
                        items.size(), null, name, 0, 0, 0, percents.get(i), taxes[i], prices[i] + additions[i]));
            }
        }
    }

    private static @Nullable BigDecimal percentOf(@Nullable BigDecimal recorded, long tax) {
        return recorded == null && tax == 0 ? BigDecimal.ZERO : recorded;
    }
}
