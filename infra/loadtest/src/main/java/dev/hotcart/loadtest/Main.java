package dev.hotcart.loadtest;

import dev.hotcart.infra.InfraException;
import dev.hotcart.loadtest.bench.Bench;
import dev.hotcart.loadtest.drill.Drill;
import dev.hotcart.loadtest.importing.Import;
import dev.hotcart.loadtest.load.Load;
import dev.hotcart.loadtest.replay.Replay;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

@Command(
        name = "./hotcart",
        subcommands = {Load.class, Replay.class, Import.class, Bench.class, Drill.class})
final class Main {

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    static void main(String[] args) {
        System.exit(commandLine().execute(args));
    }

    static CommandLine commandLine() {
        return new CommandLine(new Main())
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((mistake, _) -> {
                    CommandLine command = mistake.getCommandLine();
                    String name = command.getCommandSpec().qualifiedName();
                    command.getErr().println("%s (see %s --help)".formatted(mistake.getMessage(), name));
                    return ExitCode.USAGE;
                })
                .setExecutionExceptionHandler((failure, command, _) -> {
                    if (!(failure instanceof LoadTestException || failure instanceof InfraException)) {
                        throw failure;
                    }
                    command.getErr().println(failure.getMessage());
                    return ExitCode.SOFTWARE;
                });
    }
}
