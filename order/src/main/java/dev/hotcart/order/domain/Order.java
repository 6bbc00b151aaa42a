package dev.hotcart.order.domain;

import static dev.hotcart.order.OrderStatus.CANCELLED;
import static dev.hotcart.order.OrderStatus.CLOSED;
import static dev.hotcart.order.OrderStatus.PAID;
import static dev.hotcart.order.OrderStatus.PENDING_PAYMENT;
import static dev.hotcart.order.OrderStatus.REFUNDED;
import static dev.hotcart.order.OrderStatus.SHIPPED;
import static java.util.Objects.requireNonNull;

import dev.hotcart.common.Problem;
import dev.hotcart.order.Address;
import dev.hotcart.order.DisputeStatus;
import dev.hotcart.order.Fulfilment;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderDetails.Step;
import dev.hotcart.order.OrderEvent;
import dev.hotcart.order.OrderStatus;
import dev.hotcart.order.RefundReason;
import dev.hotcart.order.RefundedLine;
import dev.hotcart.order.Tracking;
import dev.hotcart.outbox.Change;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An order, from checkout to its end. Each verb guards its own change of status, and notes the event that tells of it. */
public final class Order {

    private static final int MAX_ADDRESS_CHANGES = 20;

    private Header header;
    private final Supplier<List<Line>> lines;
    private final List<Step> history;
    private @Nullable Parcel parcel;
    private RefundedSoFar refunded;
    private @Nullable DisputeStatus dispute;
    private long version;

    private final List<Change> changes = new ArrayList<>();
    private final List<RefundedLine> restocking = new ArrayList<>();

    /** As it was stored. It can have 2,000 lines, and closing it needs none, so they are fetched when asked for. */
    public Order(
            Header header,
            Supplier<List<Line>> lines,
            List<Step> history,
            @Nullable Parcel parcel,
            RefundedSoFar refunded,
            @Nullable DisputeStatus dispute,
            long version) {
        this.header = header;
        this.lines = lines;
        this.history = new ArrayList<>(history);
        this.parcel = parcel;
        this.refunded = refunded;
        this.dispute = dispute;
        this.version = version;
    }

    /** One that costs nothing is paid at once. */
    public static Order place(Header header, List<Line> lines, Instant now) {
        Step placed = new Step(PENDING_PAYMENT, now, header.customerId());
        Order order = new Order(header, () -> lines, List.of(placed), null, RefundedSoFar.NOTHING, null, 0);
        order.note(OrderEvents.placed(order.details()), now);
        if (header.charges().total() == 0) {
            order.pay(0, header.charges().currency(), now);
        }
        return order;
    }

    /** Takes the payment, or says why it must go back. Until the order has been closed, a payment is in time. */
    public Optional<RefundReason> pay(long amount, String currency, Instant now) {
        if (status() != PENDING_PAYMENT) {
            return Optional.of(
                    switch (status()) {
                        case CANCELLED -> RefundReason.ORDER_CANCELLED;
                        case CLOSED -> RefundReason.ORDER_CLOSED;
                        default -> RefundReason.ALREADY_PAID;
                    });
        }
        if (!header.charges().currency().equals(currency)) {
            return Optional.of(RefundReason.WRONG_CURRENCY);
        }
        if (header.charges().total() != amount) {
            return Optional.of(RefundReason.WRONG_AMOUNT);
        }
        become(new Step(PAID, now, null), OrderEvents.paid(details(), now));
        return Optional.empty();
    }

    /** Does nothing unless the order still waits for its payment. */
    public void cancel(long byId, Instant now) {
        if (status() == PENDING_PAYMENT) {
            become(new Step(CANCELLED, now, byId), new OrderEvent.Cancelled(id(), header.customerId()));
        }
    }

    public void closeIfOverdue(Instant now) {
        if (status() == PENDING_PAYMENT && !now.isBefore(header.expiresAt())) {
            become(new Step(CLOSED, now, null), new OrderEvent.Closed(id(), header.customerId()));
        }
    }

    /** It never shortens the time to pay. */
    public void postponeDeadline(Instant until, Instant now) {
        if (status() == PENDING_PAYMENT && until.isAfter(header.expiresAt())) {
            header = header.withDeadline(until);
            note(new OrderEvent.DeadlinePostponed(id(), header.customerId(), until), now);
        }
    }

    public void markDispute(DisputeStatus status, Instant now) {
        if (status != dispute) {
            dispute = status;
            note(new OrderEvent.DisputeChanged(id(), header.customerId(), status), now);
        }
    }

    public void requireUndisputed() {
        if (dispute == DisputeStatus.OPEN) {
            throw Problem.conflict(
                    "disputed",
                    "The buyer has disputed the payment, and may get it back from their bank. Wait for the outcome.");
        }
    }

    /** @param checkPrice throws if the order would cost anything else there */
    public void changeAddress(Address address, Runnable checkPrice, long byId, Instant now) {
        if (address.equals(header.shipTo())) {
            return;
        }
        if (status() != PENDING_PAYMENT && status() != PAID) {
            throw wrongStatus(status(), "sent elsewhere");
        }
        requireUnits();
        if (addressChanges().size() >= MAX_ADDRESS_CHANGES) {
            throw Problem.conflict(
                    "too-many-changes", "An order's address can be changed " + MAX_ADDRESS_CHANGES + " times.");
        }
        checkPrice.run();
        header = header.withAddress(address);
        become(new Step(status(), now, byId, true), new OrderEvent.AddressChanged(id(), header.customerId()));
    }

    /** A repeat changes nothing, unless it corrects the tracking. */
    public Fulfilment.Done ship(Supplier<ShipmentNumber> numbers, Tracking tracking, long byId, Instant now) {
        if (status() == PAID) {
            requireUndisputed();
            requireUnits();
            parcel = new Parcel(numbers.get(), tracking);
            become(
                    new Step(SHIPPED, now, byId),
                    OrderEvents.shipped(id(), header.customerId(), parcel.number(), tracking));
            return Fulfilment.Done.SHIPPED;
        }
        if (status() != SHIPPED) {
            throw wrongStatus(status(), "shipped");
        }
        if (tracking.equals(Tracking.NONE)
                || tracking.equals(requireNonNull(parcel).tracking())) {
            return Fulfilment.Done.UNCHANGED;
        }
        parcel = new Parcel(parcel.number(), tracking);
        note(OrderEvents.trackingChanged(id(), header.customerId(), tracking), now);
        return Fulfilment.Done.TRACKING_CORRECTED;
    }

    public Refundable refundable() {
        return new Refundable(status(), header.charges(), lines(), refunded);
    }

    /** @param refund as {@link #refundable} granted it */
    public void refund(long refundId, RefundDecision.Granted refund, @Nullable Long byId, Instant now) {
        Instant paidAt = stepTo(PAID)
                .orElseThrow(() -> wrongStatus(status(), "refunded"))
                .at();
        RefundedSoFar after = refunded.plus(refund);
        if (status() == REFUNDED) {
            note(new OrderEvent.Restocked(id(), header.customerId(), refundId, refund.restockedLines()), now);
        } else if (refund.isLast()) {
            boolean restocksTheRest =
                    refund.restock() && !new Refundable(status(), header.charges(), lines(), after).hasUnits();
            become(new Step(REFUNDED, now, byId), OrderEvents.refunded(details(), paidAt, restocksTheRest));
        } else {
            note(OrderEvents.partlyRefunded(details(), paidAt, refundId, refund), now);
        }
        restocking.addAll(refund.restockedLines());
        refunded = after;
    }

    public static Problem wrongStatus(OrderStatus status, String done) {
        return Problem.conflict("wrong-status", "An order that is " + status + " cannot be " + done + ".")
                .with("orderStatus", status);
    }

    public OrderDetails details() {
        return OrderView.of(this);
    }

    public long id() {
        return header.id();
    }

    public Header header() {
        return header;
    }

    public List<Line> lines() {
        return lines.get();
    }

    public OrderStatus status() {
        return history.getLast().status();
    }

    public List<Step> history() {
        return List.copyOf(history);
    }

    public Optional<Step> stepTo(OrderStatus status) {
        return history.stream().filter(step -> step.status() == status).findFirst();
    }

    public List<Step> addressChanges() {
        return history.stream().filter(step -> step.addressChanged() != null).toList();
    }

    public Optional<Parcel> parcel() {
        return Optional.ofNullable(parcel);
    }

    public RefundedSoFar refunded() {
        return refunded;
    }

    public @Nullable DisputeStatus dispute() {
        return dispute;
    }

    public long version() {
        return version;
    }

    /** The events since it was placed or read. */
    public List<Change> changes() {
        return changes;
    }

    /** The units that its refunds since then put back into stock. */
    public List<RefundedLine> restocking() {
        return restocking;
    }

    private void requireUnits() {
        if (!refundable().hasUnits()) {
            throw Problem.conflict("nothing-to-ship", "Every unit of this order has been refunded.");
        }
    }

    private void become(Step step, OrderEvent event) {
        history.add(step);
        note(event, step.at());
    }

    private void note(OrderEvent event, Instant now) {
        changes.add(new Change(Long.toString(id()), ++version, now, event, header.traceParent()));
    }
}
