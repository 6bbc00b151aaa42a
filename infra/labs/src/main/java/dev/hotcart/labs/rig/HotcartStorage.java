package dev.hotcart.labs.rig;

import dev.hotcart.redis.Caches;
import dev.hotcart.testkit.Json;
import dev.hotcart.testkit.TestShop;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Hotcart's own tables, keys and topic. */
record HotcartStorage(TestShop shop) implements Storage {
    @Override
    public String newSku(int units) {
        return shop.newItem(1000, units).sku();
    }

    @Override
    public long newProduct(long price) {
        return Long.parseLong(shop.newItem(price).productId());
    }

    @Override
    public long available(String sku) {
        return shop.bean(0, JdbcClient.class)
                .sql("SELECT available FROM stock WHERE sku = ?")
                .param(sku)
                .query(Long.class)
                .single();
    }

    @Override
    public List<String> orders(String sku) {
        return shop.bean(0, JdbcClient.class)
                .sql("SELECT status FROM orders JOIN order_line ON order_id = id WHERE sku = ? ORDER BY id")
                .param(sku)
                .query((row, _) -> row.getString(1))
                .list();
    }

    @Override
    public long events(String sku) {
        return shop.backends().topic("order").payloads().stream()
                .filter(event -> event.contains(sku))
                .distinct()
                .count();
    }

    @Override
    public long unsentEvents(String sku) {
        return shop.bean(0, JdbcClient.class)
                .sql("SELECT COUNT(*) FROM outbox_event WHERE topic = ? AND INSTR(payload, ?)")
                .params(shop.backends().topic("order").name(), sku)
                .query(Long.class)
                .single();
    }

    @Override
    public String cached(long productId) {
        Map<String, String> entry = shop.backends()
                .redis()
                .<String, String>getMap("catalog:v2:products:" + productId)
                .readAllMap();
        if (entry.isEmpty()) {
            return "no entry";
        }
        String value = entry.get("value");
        return (value == null ? "a tombstone" : "the price " + Json.parse(value).findPath("price")) + " of version "
                + entry.get("version");
    }

    @Override
    public boolean isProductQuery(String sql) {
        return sql.startsWith("SELECT p.id, p.version") && sql.contains("JSON_OBJECT") && sql.contains("p.id IN");
    }

    @Override
    public long readersArrived() {
        return IntStream.range(0, 2)
                .mapToObj(instance -> shop.bean(instance, Caches.class)
                        .named("products")
                        .report()
                        .reads())
                .mapToLong(reads -> reads.local() + reads.redis() + reads.filter() + reads.mysql())
                .sum();
    }
}
