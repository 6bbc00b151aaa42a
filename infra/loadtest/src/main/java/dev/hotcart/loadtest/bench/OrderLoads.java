package dev.hotcart.loadtest.bench;

import dev.hotcart.loadtest.Concurrently;
import dev.hotcart.loadtest.api.ShopClient;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Workloads that place orders, each on a SKU of its own. */
record OrderLoads(Rig rig) {

    private static final int LIMIT_NEVER_REACHED = 1_000_000;

    Workload hotSku() {
        return on(rig.newSku(Rig.AMPLE_STOCK));
    }

    /** Every order is checked and counted against the limit, and passes. */
    Workload limitedSale() {
        String sku = rig.newSku(Rig.AMPLE_STOCK);
        rig.admin().startSale(sku, Rig.PRICE / 2, LIMIT_NEVER_REACHED);
        return on(sku);
    }

    /** Every order takes a use of one coupon that has both limits, and pays for shipping and added tax. */
    Workload fullyPriced() {
        String sku = rig.newSku(Rig.AMPLE_STOCK);
        ShopClient admin = rig.admin().client();
        admin.post(
                        "/admin/coupons",
                        Map.of(
                                "code",
                                sku,
                                "percentOff",
                                15,
                                "maxUses",
                                Rig.AMPLE_STOCK,
                                "maxUsesPerCustomer",
                                LIMIT_NEVER_REACHED))
                .orThrow();
        admin.post(
                        "/admin/tax-rates",
                        Map.of("name", "HST", "country", "CA", "region", "ON", "percent", 13, "included", false))
                .orThrow();
        String method = admin.post(
                        "/admin/shipping-methods", Map.of("name", "Parcel", "price", 490, "countries", List.of("CA")))
                .orThrow()
                .path("id")
                .asString();
        return seconds -> stored(
                () -> List.of(rig.wrk().run(rig.shop(), Rig.CONNECTIONS, seconds, "priced-orders", sku, method)));
    }

    Workload overTwoInstances() {
        List<ShopClient> shops = rig.startSecondInstance();
        String sku = rig.newSku(Rig.AMPLE_STOCK);
        return seconds -> stored(() -> Concurrently.map(
                shops.size(),
                shops,
                shop -> rig.wrk().run(shop, Rig.CONNECTIONS / shops.size(), seconds, "orders", sku)));
    }

    Workload threeLines() {
        rig.seeds().catalog();
        String skus = Integer.toString(Seeds.STOCKED_PRODUCTS);
        return seconds -> stored(
                () -> List.of(rig.wrk().run(rig.shop(), Rig.CONNECTIONS, seconds, "orders", Seeds.SKU_PREFIX, skus)));
    }

    /** Each order comes on a new connection, with a token that neither the instance nor Redis has seen. */
    Workload strangers() {
        String sku = rig.newSku(Rig.AMPLE_STOCK);
        return seconds -> stored(() -> List.of(rig.strangers().order(sku, seconds)));
    }

    /** Strangers from the moment that a restarted instance is ready, against the same instance while it was warm. */
    Trial firstSeconds() {
        Workload strangers = strangers();
        Workload restarted = seconds -> {
            rig.strangers().prepareFor(seconds);
            double secondsToReady = rig.restart().toMillis() / 1000.0;
            return strangers.run(seconds).with(Metric.READY, secondsToReady);
        };
        return new Trial(List.of(strangers), restarted.againstFirstOf(strangers));
    }

    Workload lone() {
        String sku = rig.newSku(Rig.AMPLE_STOCK);
        return seconds -> stored(() -> List.of(rig.wrk().run(rig.shop(), 1, seconds, "lone-order", sku)));
    }

    Workload withStored(int orders) {
        String sku = rig.newSku(Rig.AMPLE_STOCK);
        return seconds -> {
            rig.seeds().deleteOrders();
            rig.seeds().unpaidOrders(sku, orders, false);
            return on(sku).run(seconds);
        };
    }

    /** Every statement of the round counts, those of the shop's background jobs too. */
    Workload refusals() {
        String sku = rig.newSku(1);
        rig.admin()
                .client()
                .withKey(sku)
                .post("/orders", Map.of("lines", List.of(Map.of("sku", sku, "quantity", 1))))
                .orThrow();
        return seconds -> {
            long before = statements();
            Wrk.Result result = rig.wrk().run(rig.shop(), Rig.CONNECTIONS, seconds, "refusals", sku);
            double perStatement = (double) result.successes() / (statements() - before);
            return rig.drained(result.toSample().with(Metric.PER_STATEMENT, perStatement));
        };
    }

    private Workload on(String sku) {
        return seconds -> stored(() -> List.of(rig.wrk().run(rig.shop(), Rig.CONNECTIONS, seconds, "orders", sku)));
    }

    /** An order counts if it was acknowledged in time and is in MySQL. One that is missing there is a failure. */
    private Sample stored(Supplier<List<Wrk.Result>> load) {
        long lastId = rig.database().number("SELECT MAX(id) FROM orders");
        List<Wrk.Result> results = load.get();
        Wrk.Result all = results.stream().reduce(Wrk.Result::alongside).orElseThrow();
        Sample sample = rig.drained(all.toSample());
        long stored =
                Math.min(all.successes(), rig.database().number("SELECT COUNT(*) FROM orders WHERE id > " + lastId));
        sample = sample.with(Metric.RATE, stored / all.seconds()).plusFailures((double) (all.successes() - stored));
        long fewest = results.stream().mapToLong(Wrk.Result::successes).min().orElseThrow();
        return results.size() == 1 ? sample : sample.with(Metric.SMALLER_SHARE, 100.0 * fewest / all.successes());
    }

    private long statements() {
        return rig.database().number("SHOW GLOBAL STATUS LIKE 'Questions'");
    }
}
