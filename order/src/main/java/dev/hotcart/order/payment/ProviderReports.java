package dev.hotcart.order.payment;

import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.order.DisputeStatus;
import dev.hotcart.order.ProviderPayments;
import dev.hotcart.order.RefundEvent;
import dev.hotcart.order.domain.Order;
import dev.hotcart.order.lifecycle.OrderTransactions;
import java.time.Clock;
import java.util.Optional;
import java.util.function.Consumer;
import org.springframework.stereotype.Service;

/** Applies what a provider says about payments and their refunds. */
@Service
class ProviderReports implements ProviderPayments {

    private final Transactions transactions;
    private final OrderTransactions orders;
    private final Payments receipts;
    private final PaymentTable payments;
    private final RefundTable table;
    private final Refunds refunds;
    private final Settlements settlements;
    private final DisputeTable disputes;
    private final Clock clock;

    ProviderReports(
            Transactions transactions,
            OrderTransactions orders,
            Payments receipts,
            PaymentTable payments,
            RefundTable table,
            Refunds refunds,
            Settlements settlements,
            DisputeTable disputes,
            Clock clock) {
        this.transactions = transactions;
        this.orders = orders;
        this.receipts = receipts;
        this.payments = payments;
        this.table = table;
        this.refunds = refunds;
        this.settlements = settlements;
        this.disputes = disputes;
        this.clock = clock;
    }

    @Override
    public void receive(String paymentId, long orderId, long amount, String currency) {
        receipts.receive(new PaymentNotice(paymentId, Long.toString(orderId), amount, currency));
    }

    @Override
    public Optional<Payment> find(String paymentId) {
        return transactions.call(() -> payments.lock(paymentId)
                .map(payment -> new Payment(
                        paymentId,
                        payment.amount(),
                        payment.currency(),
                        table.of(paymentId).stream()
                                .map(refund -> refund.asProviderSeesIt())
                                .toList())));
    }

    @Override
    public void settle(String paymentId, Refund reported, String reference) {
        settlements.change(paymentId, reported.id(), refund -> {
            if (refund.failures() == reported.attempt()) {
                settlements.save(refund, refund.settledAs(reference));
            }
        });
    }

    @Override
    public void fail(String paymentId, Refund reported, String reason) {
        settlements.change(paymentId, reported.id(), refund -> {
            boolean wentAnotherWay = !refund.isDue() && refund.reference() == null;
            if (refund.failures() == reported.attempt() && !wentAnotherWay) {
                table.update(refund.failed(reason));
                payments.publish(paymentId, new RefundEvent.Failed(paymentId, refund.orderId(), refund.id(), reason));
            }
        });
    }

    @Override
    public void recordOutsideRefund(String paymentId, String reference, long amount) {
        changeOrderOf(paymentId, order -> recordSent(order, paymentId, reference, amount));
    }

    @Override
    public void recordDispute(String paymentId, String reference, DisputeStatus status, long amount) {
        changeOrderOf(
                paymentId,
                order -> disputes.record(order.id(), reference, status).ifPresent(overall -> {
                    order.markDispute(overall, clock.instant());
                    if (status == DisputeStatus.LOST) {
                        recordSent(order, paymentId, reference, amount);
                    }
                }));
    }

    private void recordSent(Order order, String paymentId, String reference, long amount) {
        if (table.of(paymentId).stream().noneMatch(known -> reference.equals(known.reference()))) {
            refunds.recordSent(order, amount)
                    .ifPresent(refund -> settlements.save(refund, refund.settledAs(reference)));
        }
    }

    /** The order is locked before its payment, as everywhere. */
    private void changeOrderOf(String paymentId, Consumer<Order> change) {
        transactions
                .call(() -> payments.lock(paymentId).map(payment -> payment.paidOrderId()))
                .ifPresent(orderId -> orders.changeOne(orderId, order -> {
                    change.accept(order);
                    return true;
                }));
    }
}
