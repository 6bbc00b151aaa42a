package dev.hotcart.infra.cli;

import dev.hotcart.infra.ServerProcess;
import dev.hotcart.infra.Stack;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code status --json} prints. A process that has died has a null pid. */
record StatusReport(
        List<Instance> instances,
        @Nullable Mysql mysql,
        List<Node> redis,
        @Nullable Node kafka,
        @Nullable Instance mail) {

    static final StatusReport STOPPED = new StatusReport(List.of(), null, List.of(), null, null);

    static StatusReport of(Stack stack) {
        return new StatusReport(
                stack.instances().stream().map(StatusReport::instance).toList(),
                new Mysql(
                        stack.mysql().endpoint().port(),
                        pidOf(stack.mysql()),
                        stack.servers().mysqlUser(),
                        stack.servers().mysqlPassword()),
                stack.redis().stream().map(StatusReport::node).toList(),
                node(stack.kafka()),
                stack.mail().map(StatusReport::instance).orElse(null));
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
