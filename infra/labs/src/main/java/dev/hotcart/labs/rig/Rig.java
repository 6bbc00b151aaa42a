package dev.hotcart.labs.rig;

import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.redisson.api.RBucket;
import org.redisson.api.RedissonClient;

/** Hotcart's core modules and the obvious ways, side by side on the test servers, with the faults that a lab can cause. */
public final class Rig implements AutoCloseable {
    /** How long the Kafka producers of both shops try to send an event. Kafka's default is two minutes. */
    public static final Duration PRODUCER_TIMEOUT = Duration.ofSeconds(2);

    private static final int CUSTOMERS = 32;

    private final TestShop shop = TestShop.with(
            "logging.level.root=error",
            "hotcart.order.sweep-every=2s",
            "spring.datasource.hikari.data-source-properties.queryInterceptors=" + Statements.class.getName(),
            "spring.kafka.producer.properties.max.block.ms=" + PRODUCER_TIMEOUT.toMillis(),
            "spring.kafka.producer.properties.request.timeout.ms=" + PRODUCER_TIMEOUT.toMillis() / 2,
            "spring.kafka.producer.properties.delivery.timeout.ms=" + PRODUCER_TIMEOUT.toMillis());
    private final ObviousStorage obvious = new ObviousStorage(shop);
    private final List<Client> customers = shop.newCustomers(CUSTOMERS);

    public Rig() {
        // A JVM's first order is slow enough to run into the shop's timeouts.
        Way<Seller> hotcart = hotcartSeller();
        String sku = hotcart.storage().newSku(2);
        IntStream.range(0, 2).forEach(buyer -> hotcart.instanceFor(buyer).order(newOrder(buyer, sku)));
    }

    public Way<Seller> seller(Function<Toolbox, Seller> code) {
        return obviousWay(code);
    }

    public Way<Prices> prices(Function<Toolbox, Prices> code) {
        return obviousWay(code);
    }

    public Way<Seller> hotcartSeller() {
        return new Way<>(
                "Hotcart", new HotcartInstance(shop, 0), new HotcartInstance(shop, 1), new HotcartStorage(shop));
    }

    public Way<Prices> hotcartPrices() {
        return new Way<>(
                "Hotcart", new HotcartInstance(shop, 0), new HotcartInstance(shop, 1), new HotcartStorage(shop));
    }

    public OrderForm newOrder(int buyer, String sku) {
        return new OrderForm(
                Long.parseLong(customers.get(buyer % CUSTOMERS).id()),
                sku,
                UUID.randomUUID().toString());
    }

    public RedissonClient redis() {
        return shop.backends().redis();
    }

    public void emptyRedis() {
        shop.backends().flushRedis();
    }

    public void whileKafkaIsDown(Runnable meanwhile) {
        try (var _ = shop.backends().kafkaLink().down().inject()) {
            meanwhile.run();
        }
    }

    /** Moves the shops' clock ahead, and takes as much from the life of each key in Redis. */
    public void skip(Duration time) {
        shop.clock().advance(time);
        for (String name : redis().getKeys().getKeys()) {
            RBucket<String> key = redis().getBucket(name);
            long millisLeft = key.remainTimeToLive();
            if (millisLeft > time.toMillis()) {
                key.expire(Duration.ofMillis(millisLeft).minus(time));
            } else if (millisLeft >= 0) {
                key.delete();
            }
        }
    }

    /** Hotcart does this by itself, within seconds of losing its Bloom filter and then every five minutes. */
    public void rebuildProductFilter() {
        shop.admin().post("/admin/product-filter/rebuild").expect(200);
    }

    public boolean someoneWaitsForARowLock() {
        return obvious.tools()
                .sql("SELECT COUNT(*) > 0 FROM performance_schema.data_lock_waits")
                .query(Boolean.class)
                .single();
    }

    @Override
    public void close() {
        obvious.close();
        TestShop.stop();
    }

    private <T> Way<T> obviousWay(Function<Toolbox, T> code) {
        T first = code.apply(obvious.tools());
        return new Way<>(first.getClass().getSimpleName() + ".java", first, code.apply(obvious.tools()), obvious);
    }
}
