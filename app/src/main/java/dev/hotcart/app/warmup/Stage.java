package dev.hotcart.app.warmup;

import com.zaxxer.hikari.HikariDataSource;
import dev.hotcart.HotcartApplication;
import dev.hotcart.redis.Keyspace;
import dev.hotcart.redis.Redis;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.context.logging.LoggingApplicationListener;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.env.Environment;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.MutablePropertySources;
import org.springframework.core.env.PropertySource;
import org.springframework.core.env.StandardEnvironment;

/**
 * A second, throwaway shop in this JVM, which shares its compiled code with the real one and nothing else. It has
 * temporary tables, Redis keys of its own that expire, and no Kafka. Of the shop's settings it gets only the way to Redis,
 * so it can reach no mail server and no payment provider.
 */
final class Stage implements AutoCloseable {

    static final String ADMIN = "rehearsal@example.com";

    private static final Duration KEY_LIFETIME = Duration.ofMinutes(1);

    /** Both the admin's password and the webhooks' secret, as other users of this machine can reach the stage's port. */
    private final String secret = "whsec_" + UUID.randomUUID().toString().replace("-", "");

    private final Keyspace keyspace = new Keyspace("rehearsal:" + UUID.randomUUID() + ":", KEY_LIFETIME);
    private final Redis redisOfShop;
    private final ConfigurableApplicationContext context;

    Stage(ConfigurableApplicationContext shop) {
        this.redisOfShop = shop.getBean(Redis.class);
        DataSource tables = new TemporaryTables(shop.getBean(HikariDataSource.class));

        SpringApplication copy = new SpringApplication(HotcartApplication.class);
        copy.setEnvironment(settingsFor(shop.getEnvironment()));
        // It would shut the JVM's logging down together with the stage.
        copy.setListeners(copy.getListeners().stream()
                .filter(listener -> !(listener instanceof LoggingApplicationListener))
                .toList());
        copy.addInitializers(starting -> {
            starting.getBeanFactory().registerSingleton("keyspace", keyspace);
            starting.getBeanFactory().addBeanPostProcessor(connectingTo(tables));
        });
        this.context = copy.run();
    }

    String api() {
        return "http://127.0.0.1:" + context.getEnvironment().getProperty("local.server.port") + "/api/v1";
    }

    <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    String secret() {
        return secret;
    }

    @Override
    public void close() {
        context.close();
        // Redisson puts a prefix of its own before some keys. A scan of a large Redis must not keep the port closed.
        String pattern = "*" + keyspace.prefix() + "*";
        Thread.startVirtualThread(() -> Redis.ifAvailable(
                () -> redisOfShop.call(redis -> redis.getKeys().unlinkByPattern(pattern))));
    }

    private StandardEnvironment settingsFor(Environment shop) {
        StandardEnvironment settings = new StandardEnvironment();
        MutablePropertySources sources = settings.getPropertySources();
        sources.remove(StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME);
        sources.remove(StandardEnvironment.SYSTEM_PROPERTIES_PROPERTY_SOURCE_NAME);
        sources.addFirst(new MapPropertySource(
                "stage",
                Map.of(
                        "spring.config.location", "classpath:/",
                        "spring.profiles.active", "demo,rehearsal",
                        "hotcart.admin.email", ADMIN,
                        "hotcart.admin.password", secret,
                        "hotcart.webhook.secret", secret)));
        sources.addFirst(new PropertySource<Object>("redis") {
            @Override
            public @Nullable String getProperty(String name) {
                return name.startsWith("hotcart.redis.") ? shop.getProperty(name) : null;
            }
        });
        return settings;
    }

    private static BeanPostProcessor connectingTo(DataSource tables) {
        return new BeanPostProcessor() {
            @Override
            public Object postProcessBeforeInitialization(Object bean, String name) {
                if (bean instanceof HikariDataSource pool) {
                    pool.setDataSource(tables);
                }
                return bean;
            }
        };
    }
}
