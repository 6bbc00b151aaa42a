package dev.hotcart.order.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.common.Problem;
import dev.hotcart.order.OrderStatus;
import dev.hotcart.order.RefundedLine;
import dev.hotcart.order.Tracking;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** P11 and P15: random refunds, restocks and shipping, against a model that follows each unit and each cent. */
class RefundSequencesTest {
    private static final ShipmentNumber NUMBER = new ShipmentNumber(LocalDate.EPOCH, 1);

    @Test
    void moneyAndUnitsAddUpAfterAnySequence() {
        for (int seed = 0; seed < 3_000; seed++) {
            try {
                new Run(new SplittableRandom(seed)).toTheEnd();
            } catch (AssertionError failure) {
                throw new AssertionError("Seed " + seed, failure);
            }
        }
    }

    private static final class Run {
        private final RandomGenerator random;
        private final int[] quantities;
        private final long[] totals;
        private final long shipping;
        private final long paid;
        private final Order order;
        private final int[] unitsBack;
        private final int[] restocked;
        private boolean shippingBack;
        private boolean shipped;
        private long moneyBack;

        Run(RandomGenerator random) {
            this.random = random;
            quantities = random.ints(random.nextInt(1, 4), 1, 5).toArray();
            totals = random.longs(quantities.length, 0, random.nextBoolean() ? 4 : 1L << 50)
                    .toArray();
            shipping = random.nextInt(3) * 250L;
            paid = LongStream.of(totals).sum() + shipping;
            unitsBack = new int[quantities.length];
            restocked = new int[quantities.length];
            Charges charges = new Charges(paid - shipping, 0, shipping, 0, paid, "KWD", 0, shipping, null, null, null);
            order = Order.place(
                    new Header(1, 1, charges, null, null, Instant.EPOCH, null, null),
                    lines().mapToObj(i ->
                                    new Line("SKU" + i, "", 0, quantities[i], null, Map.of(), 0, 0, totals[i], null))
                            .toList(),
                    Instant.EPOCH);
            order.pay(paid, "KWD", Instant.EPOCH);
        }

        void toTheEnd() {
            for (int step = 0; step < 10; step++) {
                switch (random.nextInt(6)) {
                    case 0 -> ship();
                    case 1 -> refundAmount();
                    default -> refundUnits();
                }
                check();
            }
            apply(order.refundable().all(true));
            takeBackTheRest();
            check();
            assertThat(order.status()).isEqualTo(OrderStatus.REFUNDED);
        }

        private void ship() {
            if (!isRefunded() && (shipped || hasUnits())) {
                order.ship(() -> NUMBER, Tracking.NONE, 1, Instant.EPOCH);
                shipped = true;
            } else {
                assertThatThrownBy(() -> order.ship(() -> NUMBER, Tracking.NONE, 1, Instant.EPOCH))
                        .isInstanceOf(Problem.class);
            }
        }

        private void refundAmount() {
            long amount = Math.max(1, random.nextBoolean() ? paid - moneyBack : random.nextLong(paid + 2));
            boolean restock = random.nextBoolean();
            RefundDecision decision =
                    order.refundable().decide(new RefundWish(new TreeMap<>(), false, amount, restock));
            if (moneyBack + amount > paid) {
                assertThat(decision).isInstanceOf(RefundDecision.MoreThanPaid.class);
            } else if (restock && moneyBack + amount < paid) {
                assertThat(decision).isInstanceOf(RefundDecision.NoUnitsToRestock.class);
            } else {
                apply(decision);
                moneyBack += amount;
                if (restock) {
                    takeBackTheRest();
                }
            }
        }

        private void refundUnits() {
            int line = random.nextInt(quantities.length);
            int units = random.nextInt(1, 4);
            boolean withShipping = random.nextInt(4) == 0;
            boolean restock = random.nextBoolean();
            long plain = random.nextInt(8) == 0 ? random.nextLong(paid + 2) : 0;
            long worth = worth(line, unitsBack[line] + units)
                    - worth(line, unitsBack[line])
                    + (withShipping ? shipping : 0)
                    + plain;
            RefundDecision decision = order.refundable()
                    .decide(new RefundWish(
                            new TreeMap<>(Map.of("SKU" + line, (long) units)), withShipping, plain, restock));
            if (unitsBack[line] + units > quantities[line]
                    || (withShipping && shippingBack)
                    || (plain > 0 && moneyBack + worth > paid)
                    || (isRefunded() && !restock)) {
                assertThat(decision).isInstanceOf(RefundDecision.MoreThanPaid.class);
                return;
            }
            apply(decision);
            unitsBack[line] += units;
            restocked[line] += restock ? units : 0;
            shippingBack |= withShipping;
            moneyBack = Math.min(paid, moneyBack + worth);
        }

        private void takeBackTheRest() {
            lines().forEach(i -> {
                restocked[i] += quantities[i] - unitsBack[i];
                unitsBack[i] = quantities[i];
            });
            shippingBack = true;
            moneyBack = paid;
        }

        private void apply(RefundDecision decision) {
            RefundDecision.Granted granted = (RefundDecision.Granted) decision;
            assertThat(granted.lines().stream().mapToLong(RefundedLine::amount).sum())
                    .isLessThanOrEqualTo(granted.amount());
            order.refund(1, granted, null, Instant.EPOCH);
        }

        private void check() {
            assertThat(order.refunded().amount()).isEqualTo(moneyBack);
            assertThat(lines().map(i -> order.refunded().units().getOrDefault("SKU" + i, 0))
                            .toArray())
                    .isEqualTo(unitsBack);
            assertThat(lines().map(this::unitsPutBack).toArray()).isEqualTo(restocked);
            assertThat(isRefunded() ? moneyBack == paid : moneyBack < paid || hasUnits())
                    .isTrue();
        }

        private int unitsPutBack(int line) {
            return order.restocking().stream()
                    .filter(back -> back.sku().equals("SKU" + line))
                    .mapToInt(RefundedLine::quantity)
                    .sum();
        }

        private boolean isRefunded() {
            return order.status() == OrderStatus.REFUNDED;
        }

        private boolean hasUnits() {
            return !Arrays.equals(unitsBack, quantities);
        }

        private IntStream lines() {
            return IntStream.range(0, quantities.length);
        }

        private long worth(int line, int units) {
            return BigDecimal.valueOf(totals[line])
                    .multiply(BigDecimal.valueOf(units))
                    .divide(BigDecimal.valueOf(quantities[line]), 0, RoundingMode.HALF_UP)
                    .longValueExact();
        }
    }
}
