package dev.hotcart.loadtest;

import dev.hotcart.infra.ServerProcess;
import dev.hotcart.infra.process.Command;
import java.nio.file.Path;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Looks into the JVM of an instance. */
public record Jvm(ServerProcess instance) {

    private static final Pattern HISTOGRAM_TOTAL = Pattern.compile("Total +\\d+ +(\\d+)");
    private static final Pattern COMPILING_NANOS = Pattern.compile("java\\.ci\\.totalTime=(\\d+)");

    /** A class histogram begins with a full collection, whichever collector the shop uses. */
    public long liveHeapBytes() {
        return ask("GC.class_histogram", HISTOGRAM_TOTAL);
    }

    public Duration timeSpentCompiling() {
        return Duration.ofNanos(ask("PerfCounter.print", COMPILING_NANOS));
    }

    private long ask(String command, Pattern figure) {
        Path jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd");
        String output =
                Command.of(jcmd, instance.pid().orElseThrow(), command).tryRun().output();
        Matcher found = figure.matcher(output);
        if (!found.find()) {
            throw new LoadTestException("jcmd could not run %s on the shop: %s".formatted(command, output.strip()));
        }
        return Long.parseLong(found.group(1));
    }
}
