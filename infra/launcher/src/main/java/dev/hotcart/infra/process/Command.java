package dev.hotcart.infra.process;

import dev.hotcart.infra.InfraException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A program with its arguments, and the variables that it gets on top of this process's own. */
public record Command(List<String> words, Map<String, String> environment) {

    public static Command of(Object... words) {
        return new Command(List.of(), Map.of()).with(words);
    }

    /** The JDK that runs this code. */
    public static Command java() {
        return of(Path.of(System.getProperty("java.home"), "bin", "java"));
    }

    public static boolean runsAsRoot() {
        return "root".equals(System.getProperty("user.name"));
    }

    public Command with(Object... arguments) {
        return with(List.of(arguments));
    }

    public Command with(List<?> arguments) {
        return new Command(
                Stream.concat(words.stream(), arguments.stream().map(Object::toString))
                        .toList(),
                environment);
    }

    public Command withEnvironment(Map<String, String> variables) {
        var merged = new HashMap<>(environment);
        merged.putAll(variables);
        return new Command(words, merged);
    }

    /** Runs to the end and answers the output, or fails with it. */
    public String run() {
        Result result = tryRun();
        if (!result.succeeded()) {
            throw new InfraException("%s failed:%n%s"
                    .formatted(String.join(" ", words), result.output().strip()));
        }
        return result.output();
    }

    /** Runs to the end. An interrupt kills the program. */
    public Result tryRun() {
        try {
            // A file rather than a pipe, because reading a pipe ignores interrupts.
            Path output = Files.createTempFile("hotcart-", ".out");
            try {
                int exitCode = waitFor(builder().redirectOutput(output.toFile()).start());
                return new Result(exitCode == 0, Disk.read(output).orElse(""));
            } finally {
                Files.delete(output);
            }
        } catch (IOException e) {
            return new Result(false, e.toString());
        }
    }

    private ProcessBuilder builder() {
        var builder = new ProcessBuilder(words).redirectErrorStream(true);
        builder.environment().putAll(environment);
        return builder;
    }

    private static int waitFor(Process process) {
        try {
            return process.waitFor();
        } catch (InterruptedException e) {
            process.destroyForcibly().onExit().join();
            throw Wait.interrupted(e);
        }
    }

    public record Result(boolean succeeded, String output) {}
}
