package dev.hotcart.aftersale.invoice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderStatus;
import dev.hotcart.order.RefundedLine;
import dev.hotcart.order.Takings;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ItemizerTest {
    private static final BigDecimal FULL = BigDecimal.valueOf(19);
    private static final BigDecimal REDUCED = BigDecimal.valueOf(7);

    @Test
    void shippingIsBilledAtItsGoodsRates() {
        List<Item> invoice =
                Itemizer.invoiceOf(order(400, 64, line("MUG", 3000, 570, FULL), line("BOOK", 1000, 70, REDUCED)));

        assertThat(invoice.subList(2, 4))
                .extracting(Item::percent, Item::tax, Item::total)
                .containsExactly(tuple(FULL, 57L, 357L), tuple(REDUCED, 7L, 107L));
    }

    @Test
    void anOrderOfAnEarlierReleaseGetsNoInventedRate() {
        assertThat(Itemizer.invoiceOf(order(400, 76, line("MUG", 3000, 570, null), line("CARD", 1000, 0, null))))
                .extracting(Item::percent)
                .containsExactly(null, BigDecimal.ZERO, null);
    }

    @Test
    void creditNotesInAnyStepsGiveBackExactlyTheInvoice() {
        Random random = new Random(1);
        for (int round = 0; round < 500; round++) {
            long mug = random.nextLong(1, 5000);
            long book = random.nextLong(0, 50);
            List<Item> invoice = Itemizer.invoiceOf(order(
                    random.nextLong(10, 900),
                    1,
                    line("MUG", mug, mug * 19 / 100, FULL),
                    line("BOOK", book, book * 7 / 100, REDUCED)));
            List<Item> credited = new ArrayList<>();

            for (long left = sum(invoice, Item::total); left > 0; ) {
                long amount = random.nextLong(1, left + 1);
                List<RefundedLine> units =
                        random.nextBoolean() ? List.of(new RefundedLine("MUG", 1, Math.min(amount, mug))) : List.of();
                List<Item> note = Itemizer.creditNoteOf(
                        new Takings.Refund(1, 1, Instant.EPOCH, amount, units, random.nextBoolean()),
                        invoice,
                        credited);
                assertThat(sum(note, Item::total)).isEqualTo(amount);
                assertThat(note).allMatch(item -> item.tax() >= 0 && item.tax() <= item.total());
                credited.addAll(note);
                left -= amount;
            }

            for (Item billed : invoice) {
                List<Item> back = credited.stream()
                        .filter(item -> item.position() == billed.position())
                        .toList();
                assertThat(List.of(sum(back, Item::tax), sum(back, Item::total)))
                        .containsExactly(billed.tax(), billed.total());
            }
        }
    }

    private static long sum(List<Item> items, ToLongFunction<Item> amount) {
        return items.stream().mapToLong(amount).sum();
    }

    private static OrderDetails.Line line(String sku, long price, long addedTax, BigDecimal percent) {
        return new OrderDetails.Line(sku, sku, price, 1, Map.of(), 0, addedTax, price + addedTax, 0, percent);
    }

    private static OrderDetails order(long shipping, long shippingTax, OrderDetails.Line... lines) {
        long subtotal = Stream.of(lines).mapToLong(OrderDetails.Line::unitPrice).sum();
        long tax = Stream.of(lines).mapToLong(OrderDetails.Line::tax).sum() + shippingTax;
        return new OrderDetails(
                1,
                1,
                OrderStatus.PAID,
                List.of(lines),
                subtotal + shipping + tax,
                "EUR",
                Instant.EPOCH,
                Instant.EPOCH,
                null,
                null,
                null,
                List.of(),
                subtotal,
                0,
                shipping,
                tax,
                shippingTax,
                shipping + shippingTax,
                null,
                null,
                null,
                0,
                null,
                null,
                null,
                null,
                null);
    }
}
