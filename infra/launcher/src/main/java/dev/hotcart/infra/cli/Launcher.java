package dev.hotcart.infra.cli;

import dev.hotcart.infra.InfraException;
import dev.hotcart.infra.KafkaTopology;
import dev.hotcart.infra.MysqlTopology;
import dev.hotcart.infra.RedisTopology;
import java.nio.file.Path;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

@Command(name = "./hotcart")
final class Launcher {

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    static void main(String[] args) {
        Path home = Path.of(System.getenv().getOrDefault("HOTCART_HOME", ".hotcart"));
        System.exit(commandLine(home.toAbsolutePath().normalize()).execute(args));
    }

    static CommandLine commandLine(Path home) {
        return new CommandLine(new Launcher())
                .addSubcommand(new Up(home))
                .addSubcommand(new Down(home))
                .addSubcommand(new Status(home))
                .registerConverter(RedisTopology.class, refusingAsUsage(RedisTopology::parse))
                .registerConverter(MysqlTopology.class, refusingAsUsage(MysqlTopology::parse))
                .registerConverter(KafkaTopology.class, refusingAsUsage(KafkaTopology::parse))
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((mistake, _) -> {
                    mistake.getCommandLine().getErr().println(mistake.getMessage() + " (see ./hotcart help)");
                    return ExitCode.USAGE;
                })
                .setExecutionExceptionHandler((failure, command, _) -> {
                    if (!(failure instanceof InfraException)) {
                        throw failure;
                    }
                    command.getErr().println(failure.getMessage());
                    return ExitCode.SOFTWARE;
                });
    }

    private static <T> CommandLine.ITypeConverter<T> refusingAsUsage(Function<String, T> parse) {
        return label -> {
            try {
                return parse.apply(label);
            } catch (InfraException unknown) {
                throw new TypeConversionException(unknown.getMessage());
            }
        };
    }
}
