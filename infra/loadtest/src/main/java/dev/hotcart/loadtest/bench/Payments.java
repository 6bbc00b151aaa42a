package dev.hotcart.loadtest.bench;

import static java.util.stream.Collectors.joining;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookSigningException;
import java.time.Instant;
import java.util.stream.LongStream;

/** Pays orders for one SKU through the signed webhook, until the round ends or all are paid. */
final class Payments implements Workload {

    static final String SECRET = "whsec_aG90Y2FydC1iZW5jaC13ZWJob29rLXNlY3JldA==";

    private static final int ORDERS_PER_ROUND_SECOND = 5_000;

    private final Webhook signer = new Webhook(SECRET);
    private final Rig rig;
    private final String sku;

    Payments(Rig rig) {
        this.rig = rig;
        this.sku = rig.newSku(Rig.AMPLE_STOCK);
    }

    @Override
    public Sample run(int seconds) {
        Seeds.OrderIds orders = rig.seeds().unpaidOrders(sku, ORDERS_PER_ROUND_SECOND * seconds, false);
        long now = Instant.now().getEpochSecond();
        rig.wrk()
                .provide(
                        "payments.txt",
                        LongStream.rangeClosed(orders.first(), orders.last())
                                .mapToObj(id -> signedNotice(id, now))
                                .collect(joining("\n")));

        Wrk.Result result = rig.wrk().run(rig.shop(), Rig.CONNECTIONS, seconds, "payments");
        Sample sample = rig.drained(result.toSample());
        long paid = rig.database().number("SELECT COUNT(paid_at) FROM orders WHERE " + orders.condition());
        return sample.with(Metric.RATE, (double) rig.database().ratePerSecond("paid_at", orders))
                .plusFailures((double) Math.max(0, result.successes() - paid));
    }

    /** Signed ahead, so that wrk has only to send it. */
    private String signedNotice(long orderId, long timestamp) {
        String id = "payment-" + orderId;
        String body = """
                {"type":"payment.succeeded","data":{"paymentId":"%s","orderId":"%d","amount":%d,"currency":"%s"}}""".formatted(id, orderId, Rig.PRICE, Seeds.CURRENCY);
        try {
            return String.join(" ", id, Long.toString(timestamp), signer.sign(id, timestamp, body), body);
        } catch (WebhookSigningException e) {
            throw new IllegalStateException(e);
        }
    }
}
