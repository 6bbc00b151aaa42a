package dev.hotcart.loadtest.drill.rig;

import dev.hotcart.infra.Detours;
import dev.hotcart.infra.ServerProcess;
import dev.hotcart.infra.Stack;
import dev.hotcart.infra.process.Disk;
import dev.hotcart.infra.server.Home;
import dev.hotcart.infra.server.Nginx;
import dev.hotcart.infra.server.Shop;
import dev.hotcart.loadtest.LoadTestException;
import dev.hotcart.loadtest.ScratchStack;
import dev.hotcart.loadtest.Topology;
import dev.hotcart.loadtest.api.ShopClient;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A stack of two instances behind nginx, which many drills use in turn. */
public final class Rig implements AutoCloseable {

    public static final int INSTANCES = 2;
    public static final Duration PAY_WITHIN = Duration.ofSeconds(2);
    public static final String WEBHOOK_SECRET = "whsec_aG90Y2FydC1kcmlsbC13ZWJob29rLXNlY3JldA==";

    /** Bounds every queue of an instance. It is a quarter of the default, as the whole stack shares one machine. */
    public static final int MAX_IN_FLIGHT = 256;

    private final MysqlTap mysqlTap = new MysqlTap();
    private final Network network = new Network(mysqlTap, this::senderOf);
    private final ScratchStack scratch;
    private final ServerProcess balancer;
    private final Setup.Start start;

    public Rig(Setup setup) {
        this(setup.folder(), setup, PAY_WITHIN, Map.of());
    }

    public Rig(String name, Topology topology, Duration payWithin, Map<String, String> moreSettings) {
        this(name, new Setup(topology, Setup.Start.USUAL), payWithin, moreSettings);
    }

    private Rig(String name, Setup setup, Duration payWithin, Map<String, String> moreSettings) {
        Map<String, String> settings = new HashMap<>(moreSettings);
        settings.put("HOTCART_ORDER_PAY_WITHIN", payWithin.toSeconds() + "s");
        settings.put("HOTCART_HTTP_MAX_IN_FLIGHT", String.valueOf(MAX_IN_FLIGHT));
        settings.put("HOTCART_WEBHOOK_SECRET", WEBHOOK_SECRET);
        // One short sale: a restarted instance shares its cores with the one that must go on selling.
        settings.put("HOTCART_WARM_UP_TIME", "1s");
        settings.put(Shop.JIT, "quick");
        start = setup.start();
        scratch = new ScratchStack(name, INSTANCES, setup.topology(), settings, false, network);
        var home = new Home(scratch.home());
        balancer = new ServerProcess(
                home,
                Nginx.in(
                        home,
                        stack().instances().stream()
                                .map(ServerProcess::endpoint)
                                .toList()));
        scratch.onClose(balancer::stop);
    }

    public void start() {
        if (start == Setup.Start.SMALL_DISK) {
            scratch.onClose(mysqlDisk()::unmount);
            if (!mysqlDisk().tryToMount()) {
                throw new LoadTestException("Cannot mount a disk for MySQL.");
            }
        }
        System.out.printf("%nStarting two instances in %s%n", home());
        stack().start();
        balancer.start();
    }

    public SmallDisk mysqlDisk() {
        return new SmallDisk(stack().mysql().directory());
    }

    public ShopClient balancer() {
        return new ShopClient(URI.create("http://" + balancer.endpoint()));
    }

    public Network network() {
        return network;
    }

    public Stack stack() {
        return scratch.stack();
    }

    public Path home() {
        return scratch.home();
    }

    public ServerProcess instance(int index) {
        return stack().instances().get(index);
    }

    public List<ShopClient> shops() {
        return scratch.shops();
    }

    public MysqlTap mysqlTap() {
        return mysqlTap;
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

    /** An instance greets Kafka with its client id, and a member logs in to another with its pid among the attributes. */
    private String senderOf(String greeting) {
        Stream<ServerProcess> instances =
                stack().instances().stream().filter(instance -> greeting.contains(instance.name()));
        Stream<ServerProcess> members = stack().mysqlMembers().stream()
                .filter(member -> member.pid()
                        .map(String::valueOf)
                        .filter(pid -> greeting.contains("_pid" + (char) pid.length() + pid))
                        .isPresent());
        return Stream.concat(instances, members)
                .map(ServerProcess::name)
                .findFirst()
                .orElse(Detours.ANYONE);
    }

    @Override
    public void close() {
        network.mend();
        scratch.close();
        network.close();
    }
}
