package dev.hotcart.infra.process;

import dev.hotcart.infra.InfraException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;

/** A process that outlives the JVM that spawned it. Any JVM finds it again through its folder. */
public record Daemon(Path directory) {

    private static final Duration STOP_LIMIT = Duration.ofSeconds(30);
    private static final Duration EXEC_LIMIT = Duration.ofMillis(300);
    private static final int MAX_ROUNDS = 10;
    private static final int LOG_LINES_SHOWN = 15;
    private static final Pattern STACK_FRAME = Pattern.compile("^\\s+(at|\\.\\.\\.) ");

    /**
     * Job control (set -m) gives the program a process group of its own, so a Ctrl-C reaches only
     * the launcher, which then stops things in order.
     */
    private static final String SPAWN_SCRIPT = """
            cd "$1" && shift || exit
            set -m
            "$@" </dev/null >>output.log 2>&1 &
            echo $! >pid
            """;

    /** The command's arguments must tell it from any other process, as a path inside the folder does. */
    public void spawn(Command command) {
        List<String> words = command.words();
        Disk.write(argumentsFile(), String.join(" ", words.subList(1, words.size())));
        Command shell = Command.of("bash", "-c", SPAWN_SCRIPT, "bash", directory)
                .with(words)
                .withEnvironment(command.environment());
        // On a thread that nobody interrupts: no process may start without its pid being recorded.
        Command.Result result = CompletableFuture.supplyAsync(shell::tryRun).join();
        if (!result.succeeded()) {
            throw new InfraException("Cannot start %s: %s".formatted(directory.getFileName(), result.output()));
        }
    }

    /** Pids are recycled, so a process counts only if it also has the recorded arguments. */
    public Optional<ProcessHandle> find() {
        return Disk.read(pidFile())
                .map(String::strip)
                .filter(pid -> pid.matches("\\d{1,18}"))
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)))
                .filter(this::hasRecordedArguments);
    }

    /** A busy machine is slow to start anything, so this waits on, up to ten times, while the process is at work. */
    public void awaitReady(BooleanSupplier ready, Duration patience) {
        for (int round = 1; ; round++) {
            Activity before = activity();
            if (Wait.until(() -> isAliveAnd(ready), patience)) {
                return;
            }
            long waited = patience.multipliedBy(round).toSeconds();
            if (round == MAX_ROUNDS || !activity().showsWorkSince(before, patience)) {
                throw failure("is not ready after %d s".formatted(waited));
            }
            System.err.printf("%s is still starting after %d s%n", directory.getFileName(), waited);
        }
    }

    public void stop() {
        find().ifPresent(process -> {
            process.destroy();
            signal("CONT"); // A frozen process would not act on SIGTERM.
            awaitEnd();
        });
        kill();
    }

    public void kill() {
        find().ifPresent(process -> {
            // Redis forks to rewrite its log.
            List<ProcessHandle> children = process.descendants().toList();
            process.destroyForcibly();
            children.forEach(ProcessHandle::destroyForcibly);
            awaitEnd();
        });
        Disk.delete(pidFile());
    }

    /** Does nothing if the process has ended. */
    public void signal(String name) {
        find().ifPresent(process -> Command.of("bash", "-c", "kill -s \"$0\" \"$1\"", name, process.pid())
                .tryRun());
    }

    private boolean isAliveAnd(BooleanSupplier ready) {
        // A process shows no arguments for an instant while the shell turns into the program.
        if (!Wait.until(() -> find().isPresent(), EXEC_LIMIT)) {
            throw failure("ended while starting");
        }
        return ready.getAsBoolean();
    }

    private Activity activity() {
        return new Activity(
                find().flatMap(process -> process.info().totalCpuDuration()).orElse(Duration.ZERO),
                logFile().toFile().length());
    }

    private void awaitEnd() {
        Wait.until(() -> find().isEmpty(), STOP_LIMIT);
    }

    private boolean hasRecordedArguments(ProcessHandle process) {
        Optional<String> commandLine = process.info().commandLine();
        return Disk.read(argumentsFile())
                .filter(arguments -> !arguments.isBlank())
                .flatMap(arguments -> commandLine.map(line -> line.contains(arguments)))
                .orElse(false);
    }

    private InfraException failure(String what) {
        Path log = logFile();
        List<String> lines = Disk.read(log)
                .orElse("")
                .lines()
                .filter(STACK_FRAME.asPredicate().negate())
                .toList();
        String tail = String.join("\n", lines.subList(Math.max(0, lines.size() - LOG_LINES_SHOWN), lines.size()));
        return new InfraException("%s %s. The end of %s:%n%s".formatted(directory.getFileName(), what, log, tail));
    }

    private Path logFile() {
        return directory.resolve("output.log");
    }

    private Path pidFile() {
        return directory.resolve("pid");
    }

    private Path argumentsFile() {
        return directory.resolve("arguments");
    }
}
