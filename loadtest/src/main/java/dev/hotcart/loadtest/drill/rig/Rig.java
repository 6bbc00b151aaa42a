package dev.hotcart.loadtest.drill.rig;

import static java.util.Objects.requireNonNull;

import dev.hotcart.infra.RedisTopology;
import dev.hotcart.infra.ServerProcess;
import dev.hotcart.infra.Stack;
import dev.hotcart.infra.process.Disk;
import dev.hotcart.loadtest.ScratchStack;
import dev.hotcart.loadtest.api.ShopClient;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A running stack of two instances, which many drills use in turn. */
public final class Rig implements AutoCloseable {

    public static final int INSTANCES = 2;
    public static final Duration PAY_WITHIN = Duration.ofSeconds(2);
    public static final String WEBHOOK_SECRET = "whsec_aG90Y2FydC1kcmlsbC13ZWJob29rLXNlY3JldA==";

    /** Bounds every queue of an instance. It is a quarter of the default, as the whole stack shares one machine. */
    public static final int MAX_IN_FLIGHT = 256;

    private final MysqlProxy proxy = new MysqlProxy();
    private final ScratchStack scratch;

    public Rig(RedisTopology redis) {
        this("drill-" + redis.label(), redis, PAY_WITHIN);
    }

    public Rig(String name, RedisTopology redis, Duration payWithin) {
        this(name, redis, payWithin, Map.of());
    }

    public Rig(String name, RedisTopology redis, Duration payWithin, Map<String, String> moreSettings) {
        Map<String, String> settings = new HashMap<>(moreSettings);
        settings.putAll(Map.of(
                "SPRING_DATASOURCE_URL",
                proxy.jdbcUrl(),
                "HOTCART_ORDER_PAY_WITHIN",
                payWithin.toSeconds() + "s",
                "HOTCART_HTTP_MAX_IN_FLIGHT",
                String.valueOf(MAX_IN_FLIGHT),
                "HOTCART_WEBHOOK_SECRET",
                WEBHOOK_SECRET,
                // These instances are restarted too often for the optimising compiler to pay off.
                "HOTCART_JAVA_OPTS",
                "-XX:TieredStopAtLevel=1"));
        scratch = new ScratchStack(name, INSTANCES, redis, settings);
        proxy.forwardTo(stack().servers().mysql());
    }

    public Stack stack() {
        return scratch.stack();
    }

    public Path home() {
        return requireNonNull(stack().mysql().directory().getParent());
    }

    public ServerProcess instance(int index) {
        return stack().instances().get(index);
    }

    public List<ShopClient> shops() {
        return scratch.shops();
    }

    public MysqlProxy proxy() {
        return proxy;
    }

    public Database database() {
        return new Database(scratch);
    }

    /** The ones that hold data, which leaves out sentinels. */
    public List<RedisServer> redis() {
        return stack().redis().stream()
                .filter(process -> !process.name().contains("sentinel"))
                .map(RedisServer::new)
                .toList();
    }

    public List<RedisServer> redisMasters() {
        return redis().stream().filter(RedisServer::isMaster).toList();
    }

    /** The caller closes it. */
    public Broker connectToKafka() {
        return new Broker(stack().servers().kafka());
    }

    /** What each instance has logged so far. */
    public List<String> logs() {
        return stack().instances().stream()
                .map(instance ->
                        Disk.read(instance.directory().resolve("output.log")).orElse(""))
                .toList();
    }

    @Override
    public void close() {
        scratch.close();
        proxy.close();
    }
}
