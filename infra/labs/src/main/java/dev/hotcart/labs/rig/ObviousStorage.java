package dev.hotcart.labs.rig;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.HikariPoolMXBean;
import dev.hotcart.testkit.TestShop;
import dev.hotcart.testkit.Topic;
import java.util.List;
import java.util.UUID;
import org.springframework.core.io.ClassPathResource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.init.ResourceDatabasePopulator;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.kafka.core.DefaultKafkaProducerFactory;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.core.ProducerFactory;
import org.springframework.transaction.support.TransactionTemplate;

/** The database, the pool and the topic that the obvious ways share. They are on the same servers as Hotcart's. */
final class ObviousStorage implements Storage, AutoCloseable {
    private final HikariDataSource pool;
    private final DefaultKafkaProducerFactory<String, String> producers;
    private final Topic topic;
    private final Toolbox tools;

    ObviousStorage(TestShop shop) {
        this.pool = poolLikeHotcarts(shop);
        new ResourceDatabasePopulator(new ClassPathResource("obvious-tables.sql")).execute(pool);
        this.topic = shop.backends().topic("obvious");
        topic.create();
        ProducerFactory<?, ?> hotcarts = shop.bean(0, ProducerFactory.class);
        this.producers = new DefaultKafkaProducerFactory<>(hotcarts.getConfigurationProperties());
        KafkaTemplate<String, String> kafka = new KafkaTemplate<>(producers);
        kafka.setDefaultTopic(topic.name());
        this.tools = new Toolbox(
                JdbcClient.create(pool),
                new TransactionTemplate(new JdbcTransactionManager(pool)),
                shop.backends().redis(),
                kafka,
                shop.clock());
    }

    Toolbox tools() {
        return tools;
    }

    @Override
    public String newSku(int units) {
        String sku = "SKU-" + UUID.randomUUID();
        tools.sql("INSERT INTO stock (sku, available) VALUES (?, ?)", sku, units)
                .update();
        return sku;
    }

    @Override
    public long newProduct(long price) {
        return tools.inTransaction(() -> {
            tools.sql("INSERT INTO product (price) VALUES (?)", price).update();
            return tools.sql("SELECT LAST_INSERT_ID()").query(Long.class).single();
        });
    }

    @Override
    public long available(String sku) {
        return tools.sql("SELECT available FROM stock WHERE sku = ?", sku)
                .query(Long.class)
                .single();
    }

    @Override
    public List<String> orders(String sku) {
        return tools.sql("SELECT status FROM orders WHERE sku = ? ORDER BY id", sku)
                .query((row, _) -> row.getString(1))
                .list();
    }

    @Override
    public long events(String sku) {
        return topic.payloads().stream()
                .filter(event -> event.contains(sku))
                .distinct()
                .count();
    }

    @Override
    public long unsentEvents(String sku) {
        return tools.sql("SELECT COUNT(*) FROM outbox_event WHERE INSTR(payload, ?)", sku)
                .query(Long.class)
                .single();
    }

    @Override
    public String cached(long productId) {
        String price = tools.redis().<String>getBucket("product:" + productId).get();
        return price == null ? "no entry" : "the price " + price;
    }

    @Override
    public boolean isProductQuery(String sql) {
        // Hotcart's background work reads a product table too, but one without prices.
        return sql.matches("SELECT .*price.* FROM product WHERE .*");
    }

    @Override
    public long readersArrived() {
        HikariPoolMXBean state = pool.getHikariPoolMXBean();
        return (long) state.getActiveConnections() + state.getThreadsAwaitingConnection();
    }

    @Override
    public void close() {
        producers.destroy();
        pool.close();
    }

    private static HikariDataSource poolLikeHotcarts(TestShop shop) {
        JdbcClient mysql = shop.backends().sql();
        String database = mysql.sql("SELECT DATABASE()").query(String.class).single();
        mysql.sql("CREATE DATABASE " + database + "_obvious").update();
        HikariDataSource hotcarts = shop.bean(0, HikariDataSource.class);
        HikariDataSource pool = new HikariDataSource();
        pool.setJdbcUrl(hotcarts.getJdbcUrl().replace(database, database + "_obvious"));
        pool.setUsername(hotcarts.getUsername());
        pool.setPassword(hotcarts.getPassword());
        pool.setMaximumPoolSize(hotcarts.getMaximumPoolSize());
        pool.setTransactionIsolation(hotcarts.getTransactionIsolation());
        pool.addDataSourceProperty("queryInterceptors", Statements.class.getName());
        return pool;
    }
}
