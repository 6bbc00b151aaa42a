package dev.hotcart.order.domain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderStatus;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Random refunds of units, shipping and plain amounts, against a model in exact decimals. */
class RefundSequencesTest {

    @Test
    void refundsNeverPassWhatWasPaidAndSumToItInTheEnd() {
        for (int seed = 0; seed < 3_000; seed++) {
            new Run(new SplittableRandom(seed), "seed " + seed).refundToTheEnd();
        }
    }

    private static final class Run {

        private final RandomGenerator random;
        private final String name;
        private final int[] quantities;
        private final long[] totals;
        private final long shipping;
        private final long paid;
        private final int[] unitsBack;
        private boolean shippingBack;
        private long moneyBack;

        Run(RandomGenerator random, String name) {
            this.random = random;
            this.name = name;
            quantities = random.ints(random.nextInt(1, 5), 1, 8).toArray();
            totals = random.longs(quantities.length, 0, random.nextBoolean() ? 4 : 1L << 50)
                    .toArray();
            shipping = random.nextInt(3) * 250L;
            paid = LongStream.of(totals).sum() + shipping;
            unitsBack = new int[quantities.length];
        }

        void refundToTheEnd() {
            for (int step = 0; step < 12; step++) {
                if (refundSomething()) {
                    assertThat(moneyBack).as(name).isEqualTo(paid);
                    return;
                }
                assertThat(Arrays.equals(unitsBack, quantities) && moneyBack == paid)
                        .as(name)
                        .isFalse();
            }
            assertThat(moneyBack + refundable().all(false).amount()).as(name).isEqualTo(paid);
        }

        /** Answers whether the order is now refunded. */
        private boolean refundSomething() {
            int line = random.nextInt(quantities.length);
            int units = random.nextInt(1, 4);
            boolean withShipping = random.nextInt(4) == 0;
            long plain = random.nextInt(8) == 0 ? random.nextLong(paid + 2) : 0;
            long amount = worth(line, unitsBack[line] + units)
                    - worth(line, unitsBack[line])
                    + (withShipping ? shipping : 0)
                    + plain;

            RefundDecision decision = refundable()
                    .decide(new RefundWish(
                            new TreeMap<>(Map.of("SKU" + line, (long) units)), withShipping, plain, false));

            if (unitsBack[line] + units > quantities[line]
                    || (withShipping && shippingBack)
                    || moneyBack + amount > paid) {
                assertThat(decision).as(name).isInstanceOf(RefundDecision.MoreThanPaid.class);
                return false;
            }
            RefundDecision.Granted granted = (RefundDecision.Granted) decision;
            assertThat(granted.amount()).as(name).isEqualTo(amount);
            unitsBack[line] += units;
            shippingBack |= withShipping;
            moneyBack += amount;
            return granted.isLast();
        }

        private long worth(int line, int units) {
            return BigDecimal.valueOf(totals[line])
                    .multiply(BigDecimal.valueOf(units))
                    .divide(BigDecimal.valueOf(quantities[line]), 0, RoundingMode.HALF_UP)
                    .longValueExact();
        }

        private Refundable refundable() {
            List<OrderDetails.Line> lines = IntStream.range(0, quantities.length)
                    .mapToObj(i -> new OrderDetails.Line(
                            "SKU" + i, "", 0, quantities[i], Map.of(), 0, 0, totals[i], unitsBack[i]))
                    .toList();
            OrderDetails order = new OrderDetails(
                    1,
                    1,
                    OrderStatus.PAID,
                    lines,
                    paid,
                    "KWD",
                    Instant.EPOCH,
                    Instant.EPOCH,
                    null,
                    null,
                    null,
                    List.of(),
                    0,
                    0,
                    shipping,
                    0,
                    0,
                    shipping,
                    null,
                    null,
                    null,
                    moneyBack,
                    null,
                    null,
                    null);
            return new Refundable(order, !shippingBack);
        }
    }
}
