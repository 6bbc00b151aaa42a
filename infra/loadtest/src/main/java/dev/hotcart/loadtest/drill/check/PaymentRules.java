package dev.hotcart.loadtest.drill.check;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.hotcart.loadtest.drill.history.Call;
import dev.hotcart.loadtest.drill.history.Request;
import java.util.Map;
import java.util.stream.Stream;

/** P6: every payment pays for an order or is listed as a refund that is due. */
record PaymentRules(Evidence evidence, Verdict verdict) {

    void check() {
        Map<String, Books.Payment> payments =
                evidence.books().payments().stream().collect(toMap(Books.Payment::id, payment -> payment));
        Map<String, Books.Order> orders = evidence.books().ordersById();

        evidence.history().of(Request.Pay.class).map(Call::request).distinct().forEach(sent -> {
            Books.Payment payment = payments.get(sent.paymentId());
            Books.Order order = orders.get(sent.orderId());
            boolean pays = payment != null
                    && order != null
                    && order.is("PAID")
                    && order.id().equals(payment.paidOrderId());
            boolean isRefund = payment != null
                    && payment.refundDue()
                    && evidence.reports().refundsDue().contains(payment.id());
            verdict.expect(pays != isRefund, "P6", pays ? "both pays and is due back" : "is unaccounted for", sent);
        });

        Map<String, Long> timesPaid = payments.values().stream()
                .flatMap(payment -> Stream.ofNullable(payment.paidOrderId()))
                .collect(groupingBy(id -> id, counting()));
        for (Books.Order order : orders.values()) {
            long times = timesPaid.getOrDefault(order.id(), 0L);
            verdict.expect(times == (order.is("PAID") ? 1 : 0), "P6", "paid " + times + " times", order);
        }
    }
}
