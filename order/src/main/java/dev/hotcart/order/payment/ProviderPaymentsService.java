package dev.hotcart.order.payment;

import dev.hotcart.order.ProviderPayments;
import java.util.Optional;
import org.springframework.stereotype.Service;

@Service
class ProviderPaymentsService implements ProviderPayments {

    private final Payments payments;
    private final RefundReports refunds;

    ProviderPaymentsService(Payments payments, RefundReports refunds) {
        this.payments = payments;
        this.refunds = refunds;
    }

    @Override
    public void receive(String paymentId, long orderId, long amount, String currency) {
        payments.receive(new PaymentNotice(paymentId, Long.toString(orderId), amount, currency));
    }

    @Override
    public Optional<Payment> find(String paymentId) {
        return refunds.find(paymentId);
    }

    @Override
    public void settle(String paymentId, Refund refund, String reference) {
        refunds.settle(paymentId, refund, reference);
    }

    @Override
    public void fail(String paymentId, Refund refund, String reason) {
        refunds.fail(paymentId, refund, reason);
    }

    @Override
    public void recordOutsideRefund(String paymentId, String reference, long amount) {
        refunds.recordOutside(paymentId, reference, amount);
    }
}
