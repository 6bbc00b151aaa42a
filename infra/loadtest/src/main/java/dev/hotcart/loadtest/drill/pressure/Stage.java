package dev.hotcart.loadtest.drill.pressure;

import dev.hotcart.infra.ServerProcess;
import dev.hotcart.infra.process.Disk;
import dev.hotcart.loadtest.ScratchStack;
import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.api.Answer;
import dev.hotcart.loadtest.api.ShopClient;
import dev.hotcart.loadtest.drill.rig.Database;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One running instance with the default settings, which the pressure drills use in turn. */
final class Stage {

    static final int PLENTY = 10_000_000;

    private static final Duration TIMEOUT = Duration.ofSeconds(8);

    final ShopClient shop;
    final Admin admin;
    final Database database;
    final ServerProcess instance;

    private @Nullable LargeOrders largeOrders;

    Stage(ScratchStack scratch) {
        admin = Admin.logIn(scratch.shops().getFirst());
        shop = scratch.shops().getFirst().withTimeout(TIMEOUT);
        database = new Database(scratch);
        instance = scratch.stack().instances().getFirst();
    }

    LargeOrders largeOrders() {
        if (largeOrders == null) {
            largeOrders = new LargeOrders(this);
        }
        return largeOrders;
    }

    List<ShopClient> newCustomers(int count) {
        return admin.createCustomers(count).stream()
                .map(customer -> shop.as(customer.token()))
                .toList();
    }

    String newSku() {
        String sku = "DRILL-" + UUID.randomUUID();
        admin.createProduct("Drill item", sku, 100);
        admin.addStock(sku, PLENTY);
        return sku;
    }

    String log() {
        return Disk.read(instance.directory().resolve("output.log")).orElse("");
    }

    static Answer order(ShopClient customer, List<String> skus) {
        var lines = skus.stream().map(sku -> Map.of("sku", sku, "quantity", 1)).toList();
        return customer.withKey(UUID.randomUUID().toString()).post("/orders", Map.of("lines", lines));
    }
}
