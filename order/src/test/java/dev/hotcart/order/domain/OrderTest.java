package dev.hotcart.order.domain;

import static dev.hotcart.order.OrderStatus.CANCELLED;
import static dev.hotcart.order.OrderStatus.CLOSED;
import static dev.hotcart.order.OrderStatus.PAID;
import static dev.hotcart.order.OrderStatus.PENDING_PAYMENT;
import static dev.hotcart.order.OrderStatus.REFUNDED;
import static dev.hotcart.order.OrderStatus.SHIPPED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.RefundReason;
import dev.hotcart.order.RefundedLine;
import dev.hotcart.order.Tracking;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class OrderTest {

    private static final Instant NOW = Instant.parse("2030-01-01T12:00:00Z");
    private static final Instant DEADLINE = NOW.plusSeconds(900);
    private static final long STAFF = 9;
    private static final ShipmentNumber NUMBER = new ShipmentNumber(LocalDate.of(2030, 1, 1), 7);

    private final Order order = twoMugsAt(500);

    @Test
    void aNewOrderWaitsForItsPaymentAndAFreeOneIsPaidAtOnce() {
        assertThat(order.status()).isEqualTo(PENDING_PAYMENT);
        assertThat(eventsOf(order)).containsExactly("1 Placed");

        assertThat(twoMugsAt(0).status()).isEqualTo(PAID);
        assertThat(eventsOf(twoMugsAt(0))).containsExactly("1 Placed", "2 Paid");
    }

    @Test
    void onlyTheExactTotalPaysAndOnlyOnce() {
        assertThat(order.pay(999, "USD", NOW)).contains(RefundReason.WRONG_AMOUNT);
        assertThat(order.pay(1000, "EUR", NOW)).contains(RefundReason.WRONG_CURRENCY);
        assertThat(order.pay(1000, "USD", NOW)).isEmpty();
        assertThat(order.pay(1000, "USD", NOW)).contains(RefundReason.ALREADY_PAID);

        assertThat(eventsOf(order)).containsExactly("1 Placed", "2 Paid");
    }

    @Test
    void aPaymentAfterTheDeadlineButBeforeTheCloseIsInTime() {
        order.pay(1000, "USD", DEADLINE.plusSeconds(1));
        order.closeIfOverdue(DEADLINE.plusSeconds(2));
        order.cancel(STAFF, DEADLINE.plusSeconds(3));

        assertThat(order.status()).isEqualTo(PAID);
    }

    @Test
    void itClosesOnceAndNeverEarlyAndThenRefusesAPayment() {
        order.closeIfOverdue(DEADLINE.minusMillis(1));
        assertThat(order.status()).isEqualTo(PENDING_PAYMENT);

        order.closeIfOverdue(DEADLINE);
        order.closeIfOverdue(DEADLINE);

        assertThat(order.status()).isEqualTo(CLOSED);
        assertThat(eventsOf(order)).containsExactly("1 Placed", "2 Closed");
        assertThat(order.pay(1000, "USD", DEADLINE)).contains(RefundReason.ORDER_CLOSED);
    }

    @Test
    void aCancelledOrderSaysWhoDidItAndCanBeNeitherPaidShippedNorRefunded() {
        order.cancel(STAFF, NOW);

        assertThat(order.history().getLast()).isEqualTo(new OrderDetails.Step(CANCELLED, NOW, STAFF));
        assertThat(order.pay(1000, "USD", NOW)).contains(RefundReason.ORDER_CANCELLED);
        assertThatThrownBy(() -> order.ship(() -> NUMBER, Tracking.NONE, STAFF, NOW))
                .hasMessageContaining("cannot be shipped");
        assertThatThrownBy(() -> order.refund(1, order.refundable().all(true), STAFF, NOW))
                .hasMessageContaining("cannot be refunded");
    }

    @Test
    void shippingAgainOnlyCorrectsTheTracking() {
        order.pay(1000, "USD", NOW);
        order.ship(() -> NUMBER, new Tracking("Post", "1", null), STAFF, NOW);
        order.ship(() -> NUMBER, Tracking.NONE, STAFF, NOW);
        order.ship(() -> NUMBER, new Tracking("Post", "2", null), STAFF, NOW);

        assertThat(order.status()).isEqualTo(SHIPPED);
        assertThat(order.details().trackingNumber()).isEqualTo("2");
        assertThat(eventsOf(order)).endsWith("3 Shipped", "4 TrackingChanged");
    }

    @Test
    void itIsRefundedOnceItsLastPartIs() {
        order.pay(1000, "USD", NOW);
        RefundWish oneMug = new RefundWish(new TreeMap<>(Map.of("MUG", 1L)), false, 0, true);

        order.refund(1, (RefundDecision.Granted) order.refundable().decide(oneMug), STAFF, NOW);
        assertThat(order.status()).isEqualTo(PAID);

        order.refund(2, order.refundable().all(false), STAFF, NOW);
        assertThat(order.status()).isEqualTo(REFUNDED);
        assertThat(order.details().refunded()).isEqualTo(1000);
        assertThat(order.restocking()).containsExactly(new RefundedLine("MUG", 1, 500));
        assertThat(eventsOf(order)).endsWith("3 PartlyRefunded", "4 Refunded");
    }

    private static Order twoMugsAt(long price) {
        Charges charges = new Charges(2 * price, 0, 0, 0, 2 * price, "USD", 0, 0, null, null, null);
        return Order.place(
                new Header(1, 2, charges, null, null, DEADLINE, null, null),
                List.of(new Line("MUG", "Mug", price, 2, null, Map.of(), 0, 0, 2 * price, null)),
                NOW);
    }

    private static List<String> eventsOf(Order order) {
        return order.changes().stream()
                .map(change -> change.version() + " " + change.data().getClass().getSimpleName())
                .toList();
    }
}
