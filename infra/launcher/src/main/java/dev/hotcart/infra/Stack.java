package dev.hotcart.infra;

import static java.util.function.Predicate.not;

import dev.hotcart.infra.process.Disk;
import dev.hotcart.infra.process.Parallel;
import dev.hotcart.infra.server.Home;
import dev.hotcart.infra.server.Mailpit;
import dev.hotcart.infra.server.Purpose;
import dev.hotcart.infra.server.ServerSet;
import dev.hotcart.infra.server.Shop;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * MySQL, Redis, Kafka and shop instances as fully durable local processes, with all their state in
 * one home folder. The processes outlive this JVM: they run until some JVM calls {@link #stop}.
 */
public final class Stack {

    private final Home home;
    private final StackOptions options;
    private final ServerSet servers;
    private final Optional<ServerProcess> mail;
    private final List<Shop> shops;
    private final List<ServerProcess> instances;

    /** Starts nothing, but chooses the servers' ports, which a home then keeps. */
    public Stack(Path home, StackOptions options) {
        this(home, options, Detours.NONE);
    }

    public Stack(Path home, StackOptions options, Detours detours) {
        this.home = new Home(home);
        this.options = options;
        this.servers = new ServerSet(this.home, options, Purpose.SELLING, detours);
        Optional<Mailpit> mailpit = options.mailpit() ? Optional.of(Mailpit.in(this.home)) : Optional.empty();
        this.mail = mailpit.map(server -> new ServerProcess(this.home, server));
        this.shops = IntStream.range(0, options.instances())
                .mapToObj(index ->
                        new Shop(index, options, servers.wiringOf(Shop.nameOf(index)), mailpit.map(Mailpit::smtp)))
                .toList();
        this.instances =
                shops.stream().map(shop -> new ServerProcess(this.home, shop)).toList();
    }

    /** The stack that was started in this home and not stopped since, even if its processes have died. */
    public static Optional<Stack> open(Path home) {
        return SavedOptions.in(home).read().map(options -> new Stack(home, options));
    }

    public StackOptions options() {
        return options;
    }

    /** Of a group it names the primary of the moment, and of a cluster a broker that runs. */
    public Servers servers() {
        return servers.access();
    }

    public List<ServerProcess> instances() {
        return instances;
    }

    /** The one server, or the group's primary of the moment. While a group has none, its first member. */
    public ServerProcess mysql() {
        return mysqlPrimary().orElse(mysqlMembers().getFirst());
    }

    /** Empty while a group has none. */
    public Optional<ServerProcess> mysqlPrimary() {
        return servers.mysql().primary();
    }

    public List<ServerProcess> mysqlMembers() {
        return servers.mysql().processes();
    }

    /** Data nodes first, then sentinels. */
    public List<ServerProcess> redis() {
        return servers.redis().processes();
    }

    /** The one broker, or the first that runs. */
    public ServerProcess kafka() {
        return servers.anyBroker();
    }

    public List<ServerProcess> kafkaBrokers() {
        return servers.brokers();
    }

    /** Mailpit, whose endpoint is its web page. */
    public Optional<ServerProcess> mail() {
        return mail;
    }

    public List<ServerProcess> processes() {
        return Stream.of(
                        instances,
                        mysqlMembers(),
                        redis(),
                        kafkaBrokers(),
                        mail.stream().toList())
                .flatMap(List::stream)
                .toList();
    }

    public void start() {
        start(_ -> {});
    }

    /**
     * Starts whatever is not running, and returns once all is ready. If it fails or is interrupted, it
     * stops what it started.
     */
    public void start(Consumer<String> progress) {
        exclusively(() -> {
            refuseToReshapeWhileRunning();
            servers.mysql().claimData();
            List<ServerProcess> missing =
                    processes().stream().filter(not(ServerProcess::isRunning)).toList();
            missing.forEach(ServerProcess::requireFreePort);
            SavedOptions.in(home.path()).write(options);
            try {
                startInOrder(missing, progress);
            } catch (RuntimeException failure) {
                stopInOrder(missing);
                throw failure;
            }
        });
    }

    /** Stops every process gracefully and keeps the data. */
    public void stop() {
        exclusively(() -> stopInOrder(processes()));
    }

    private void startInOrder(List<ServerProcess> missing, Consumer<String> progress) {
        announce(missing.stream().filter(not(instances::contains)).toList(), progress);
        servers.start();
        mail.ifPresent(ServerProcess::start);
        List<ServerProcess> starting =
                missing.stream().filter(instances::contains).toList();
        starting.stream()
                .findFirst()
                .ifPresent(first -> shops.get(instances.indexOf(first)).train(first.directory(), progress));
        announce(starting, progress);
        Parallel.forEach(instances, ServerProcess::start);
    }

    /** Instances go first, to finish their orders; then sentinels, or they would fail over. */
    private void stopInOrder(List<ServerProcess> targets) {
        boolean interrupted = Thread.interrupted();
        List<List<ServerProcess>> stages =
                new ArrayList<>(List.of(instances, servers.redis().sentinels()));
        // A member asks the others for leave, so they go one by one.
        mysqlMembers().stream().skip(1).map(List::of).forEach(stages::add);
        stages.add(targets);
        for (List<ServerProcess> stage : stages) {
            Parallel.forEach(stage.stream().filter(targets::contains).toList(), ServerProcess::stop);
        }
        if (!hasRunningProcess()) {
            SavedOptions.in(home.path()).delete();
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void refuseToReshapeWhileRunning() {
        open(home.path())
                .filter(current -> !current.options.flags().equals(options.flags()) && current.hasRunningProcess())
                .ifPresent(current -> {
                    throw new InfraException(
                            "A stack with %s is running in %s: run ./hotcart down first, or set HOTCART_HOME for a second one."
                                    .formatted(current.options.flags(), home.path()));
                });
    }

    public boolean hasRunningProcess() {
        return processes().stream().anyMatch(ServerProcess::isRunning);
    }

    private synchronized void exclusively(Runnable work) {
        Disk.locked(home.path().resolve("stack.lock"), () -> {
            work.run();
            return this;
        });
    }

    private static void announce(List<ServerProcess> starting, Consumer<String> progress) {
        if (!starting.isEmpty()) {
            progress.accept("Starting "
                    + String.join(
                            ", ", starting.stream().map(ServerProcess::name).toList()));
        }
    }
}
