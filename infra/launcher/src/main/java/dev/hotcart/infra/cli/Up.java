package dev.hotcart.infra.cli;

import static java.util.Objects.requireNonNullElse;

import dev.hotcart.infra.KafkaTopology;
import dev.hotcart.infra.MysqlTopology;
import dev.hotcart.infra.RedisTopology;
import dev.hotcart.infra.Stack;
import dev.hotcart.infra.StackOptions;
import dev.hotcart.infra.server.Home;
import dev.hotcart.infra.server.Mailpit;
import dev.hotcart.infra.server.MysqlGroup;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "up", description = "Start MySQL, Redis, Kafka, Mailpit and the shop, or restart what has died.")
final class Up extends StackCommand {

    private static final Duration WATCH_INTERVAL = Duration.ofSeconds(1);
    private static final Set<String> WIRED_BY_STACK =
            Set.of("HOTCART_REDIS_TOPOLOGY", "HOTCART_REDIS_NODES", "HOTCART_REDIS_MASTER_NAME");

    @Option(
            names = {"-d", "--detach"},
            description = "Return once all is ready, and leave it running.")
    boolean detach;

    @Option(names = "--port", paramLabel = "N", description = "Port of the first instance (8080).")
    @Nullable
    Integer port;

    @Option(names = "--instances", paramLabel = "N", description = "Shop instances, on consecutive ports (1).")
    @Nullable
    Integer instances;

    @Option(names = "--redis", paramLabel = "single|sentinel|cluster", description = "Redis topology (single).")
    @Nullable
    RedisTopology redis;

    @Option(
            names = "--mysql",
            paramLabel = "single|group",
            description = "MySQL topology (single, or group once it is one).")
    @Nullable
    MysqlTopology mysql;

    @Option(names = "--kafka", paramLabel = "single|cluster", description = "Kafka topology (single).")
    @Nullable
    KafkaTopology kafka;

    Up(Path home) {
        super(home);
    }

    @Override
    public void run() {
        var stack = new Stack(home, options());
        try (var _ = new CtrlC()) {
            stack.start(this::say);
            say(Welcome.of(stack));
            if (detach) {
                say("Logs and data are in %s. ./hotcart down stops everything.".formatted(home));
            } else {
                say("Logs and data are in %s. Ctrl-C stops everything.".formatted(home));
                stayInForeground(stack);
            }
        }
    }

    /** What is not given stays as in the current stack, so that a bare {@code up} repairs it. */
    private StackOptions options() {
        StackOptions current = Stack.open(home).map(Stack::options).orElse(StackOptions.DEFAULTS);
        var environment = new HashMap<>(current.environment());
        System.getenv().forEach((name, value) -> {
            if ((name.startsWith("HOTCART_") && !WIRED_BY_STACK.contains(name)) || name.startsWith("SPRING_MAIL_")) {
                environment.put(name, value);
            }
        });
        // One that has been started stays part of the stack, or down would leave it running.
        boolean mailpit = current.mailpit() || (!environment.containsKey("SPRING_MAIL_HOST") && Mailpit.isObtainable());
        return new StackOptions(
                requireNonNullElse(port, current.port()),
                requireNonNullElse(instances, current.instances()),
                requireNonNullElse(redis, current.redis()),
                environment,
                mailpit,
                requireNonNullElse(mysql, MysqlGroup.hasDataIn(new Home(home)) ? MysqlTopology.GROUP : current.mysql()),
                requireNonNullElse(kafka, current.kafka()));
    }

    /** Until Ctrl-C, or until {@code down} in another terminal has stopped everything. */
    private void stayInForeground(Stack stack) {
        try {
            while (stack.hasRunningProcess()) {
                Thread.sleep(WATCH_INTERVAL);
            }
            say("Every process has ended.");
        } catch (InterruptedException ctrlC) {
            stop(stack);
        }
    }
}
