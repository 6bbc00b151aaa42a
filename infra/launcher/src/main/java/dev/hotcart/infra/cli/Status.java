package dev.hotcart.infra.cli;

import dev.hotcart.infra.MysqlTopology;
import dev.hotcart.infra.ServerProcess;
import dev.hotcart.infra.Stack;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.json.JsonMapper;

@Command(name = "status", description = "Show each process with its port and pid.")
final class Status extends StackCommand {

    @Option(names = "--json", description = "Print JSON, with the MySQL login.")
    boolean json;

    Status(Path home) {
        super(home);
    }

    @Override
    public void run() {
        Optional<Stack> stack = Stack.open(home);
        if (json) {
            say(JsonMapper.shared()
                    .writeValueAsString(stack.map(StatusReport::of).orElse(StatusReport.STOPPED)));
        } else if (stack.isEmpty()) {
            say("Nothing is running in " + home);
        } else {
            Optional<ServerProcess> primary = stack.filter(
                            group -> group.options().mysql() == MysqlTopology.GROUP)
                    .flatMap(Stack::mysqlPrimary);
            for (ServerProcess process : stack.get().processes()) {
                say(row(process) + (primary.equals(Optional.of(process)) ? ", primary" : ""));
            }
        }
    }

    private static String row(ServerProcess process) {
        String state = process.pid().map(pid -> "pid " + pid).orElse("down: ./hotcart up --detach restarts it");
        return "%-17s %-16s %s".formatted(process.name(), process.endpoint(), state);
    }
}
