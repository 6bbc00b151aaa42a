package dev.hotcart.app.warmup;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookSigningException;
import dev.hotcart.common.Sha256;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Small flash sales, with all that a real one has. The JIT throws code away when it meets a branch that it has never seen. */
final class MockSales {

    private static final int CUSTOMERS = 180;
    private static final int BUYERS_PER_THREAD = 15;
    private static final int UNITS = 36;
    private static final String DELIVERY = """
            ,"coupon":"REHEARSAL","shipTo":{"name":"Ada","street":"1 High Street","city":"York","country":"GB"}""";

    private record Sale(String productId, String sku, boolean withDelivery) {}

    private final StageClient visitor;
    private final StageClient admin;
    private final Webhook provider;
    private List<String> tokens = List.of();
    private int number;

    MockSales(StageClient visitor, String secret) {
        this.visitor = visitor;
        this.provider = new Webhook(secret);
        JsonNode login = visitor.post("/sessions", """
                {"email":"%s","password":"%s"}""".formatted(Stage.ADMIN, secret));
        this.admin = visitor.as(login.path("token").asString());
        admin.post("/admin/coupons", """
                {"code":"REHEARSAL","percentOff":10,"maxUses":1000000,"maxUsesPerCustomer":1000000}""");
        admin.post("/admin/shipping-methods", """
                {"name":"Parcel","price":490}""");
        admin.post("/admin/tax-rates", """
                {"name":"VAT","country":"GB","percent":20,"included":true}""");
    }

    /** Returns how many buyers it served. */
    int runOne(int buyersAtOnce, BooleanSupplier hasTime) {
        Sale sale = openSale();
        int buyers = buyersAtOnce * BUYERS_PER_THREAD;
        AtomicInteger next = new AtomicInteger();
        AtomicInteger served = new AtomicInteger();
        Runnable oneAfterAnother = () -> {
            for (int buyer = next.getAndIncrement();
                    buyer < buyers && hasTime.getAsBoolean();
                    buyer = next.getAndIncrement()) {
                buy(sale, buyer);
                served.incrementAndGet();
            }
        };
        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            Stream.generate(() -> CompletableFuture.runAsync(oneAfterAnother, threads))
                    .limit(buyersAtOnce)
                    .toList()
                    .forEach(CompletableFuture::join);
        }
        return served.get();
    }

    private Sale openSale() {
        if (number++ % 5 == 0) {
            tokens = admin.post("/demo/customers", "{\"count\":" + CUSTOMERS + "}")
                    .path("items")
                    .findValuesAsString("token");
        }
        String sku = "REHEARSAL-" + number;
        JsonNode product = admin.post("/admin/products", """
                {"name":"Rehearsal","variants":[{"sku":"%s","price":2000}]}""".formatted(sku));
        admin.withNewKey().post("/admin/stock/adjustments", """
                {"sku":"%s","delta":%d,"reason":"Rehearsal"}""".formatted(sku, UNITS));
        if (number % 2 == 1) {
            Instant now = Instant.now();
            admin.post("/admin/sales", """
                    {"sku":"%s","price":1000,"startsAt":"%s","endsAt":"%s","limitPerCustomer":1}""".formatted(sku, now.minusSeconds(60), now.plusSeconds(60)));
        }
        return new Sale(product.path("id").asString(), sku, number % 4 == 2);
    }

    /** Most connect, order and leave. Some look first, some send their order twice, and winners pay or cancel. */
    private void buy(Sale sale, int index) {
        StageClient buyer = visitor.as(tokens.get(index % CUSTOMERS));
        if (index % 8 == 0) {
            buyer.get("/products/" + sale.productId());
            // A token that no cache knows is looked up in MySQL.
            visitor.as(Sha256.hexOf(sale.sku() + index)).get("/stock?sku=" + sale.sku());
        } else {
            buyer = buyer.with("Connection", "close");
        }
        StageClient click = buyer.withNewKey();
        String form = "{\"lines\":[{\"sku\":\"" + sale.sku() + "\",\"quantity\":1}]"
                + (sale.withDelivery() ? DELIVERY : "") + "}";
        JsonNode order = click.post("/orders", form);
        if (index % 10 == 0) {
            click.post("/orders", form);
        }
        if (order.has("id")) {
            String id = order.path("id").asString();
            if (index % 30 == 0) {
                buyer.post("/orders/" + id + "/cancel", "");
            } else if (index % 3 == 0) {
                payAsProvider(id, order);
            } else {
                buyer.post("/demo/orders/" + id + "/pay", "");
            }
        }
    }

    private void payAsProvider(String id, JsonNode order) {
        String notice = """
                {"type":"payment.succeeded","data":{"paymentId":"%1$s","orderId":"%1$s","amount":%2$s,"currency":%3$s}}""".formatted(id, order.path("total"), order.path("currency"));
        long now = Instant.now().getEpochSecond();
        try {
            visitor.with("webhook-id", id)
                    .with("webhook-timestamp", Long.toString(now))
                    .with("webhook-signature", provider.sign(id, now, notice))
                    .post("/webhooks/payments", notice);
        } catch (WebhookSigningException e) {
            throw new IllegalStateException(e);
        }
    }
}
