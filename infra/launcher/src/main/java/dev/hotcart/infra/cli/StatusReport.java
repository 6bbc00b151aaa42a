package dev.hotcart.infra.cli;

import dev.hotcart.infra.ServerProcess;
import dev.hotcart.infra.Servers;
import dev.hotcart.infra.Stack;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code status --json} prints. A process that has died has a null pid, and a group with no primary a null mysql. */
record StatusReport(
        List<Instance> instances,
        @Nullable Mysql mysql,
        List<Node> redis,
        @Nullable Node kafka,
        @Nullable Instance mail,
        List<Node> mysqlMembers,
        List<Node> kafkaBrokers) {

    static final StatusReport STOPPED = new StatusReport(List.of(), null, List.of(), null, null, List.of(), List.of());

    static StatusReport of(Stack stack) {
        return new StatusReport(
                stack.instances().stream().map(StatusReport::instance).toList(),
                stack.mysqlPrimary()
                        .map(primary -> mysql(primary, stack.servers()))
                        .orElse(null),
                stack.redis().stream().map(StatusReport::node).toList(),
                node(stack.kafka()),
                stack.mail().map(StatusReport::instance).orElse(null),
                stack.mysqlMembers().stream().map(StatusReport::node).toList(),
                stack.kafkaBrokers().stream().map(StatusReport::node).toList());
    }

    private static Mysql mysql(ServerProcess primary, Servers login) {
        return new Mysql(primary.endpoint().port(), pidOf(primary), login.mysqlUser(), login.mysqlPassword());
    }

    private static Instance instance(ServerProcess process) {
        return new Instance("http://" + process.endpoint(), pidOf(process));
    }

    private static Node node(ServerProcess process) {
        return new Node(process.name(), process.endpoint().port(), pidOf(process));
    }

    private static @Nullable Long pidOf(ServerProcess process) {
        return process.pid().orElse(null);
    }

    record Instance(String url, @Nullable Long pid) {}

    record Mysql(int port, @Nullable Long pid, String user, String password) {}

    record Node(String name, int port, @Nullable Long pid) {}
}
