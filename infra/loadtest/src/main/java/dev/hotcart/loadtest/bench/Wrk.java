package dev.hotcart.loadtest.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hotcart.infra.process.Disk;
import dev.hotcart.loadtest.LoadTestException;
import dev.hotcart.loadtest.api.ShopClient;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import tools.jackson.databind.json.JsonMapper;

/** Runs wrk, on one thread, with a Lua script from this package. */
final class Wrk {

    /** @param failures socket errors, time-outs and answers that the script did not expect */
    record Result(long answers, long failures, double seconds, double medianMillis, double p99Millis) {

        long successes() {
            return Math.max(0, answers - failures);
        }

        Result alongside(Result other) {
            return merge(other, Math.max(seconds, other.seconds));
        }

        Result followedBy(Result other) {
            return merge(other, seconds + other.seconds);
        }

        /** Percentiles cannot be added, so the worse ones stand. */
        private Result merge(Result other, double totalSeconds) {
            return new Result(
                    answers + other.answers,
                    failures + other.failures,
                    totalSeconds,
                    Math.max(medianMillis, other.medianMillis),
                    Math.max(p99Millis, other.p99Millis));
        }

        Sample toSample() {
            return Sample.of(Metric.RATE, successes() / seconds)
                    .with(Metric.MEDIAN, medianMillis)
                    .with(Metric.P99, p99Millis)
                    .plusFailures((double) failures);
        }
    }

    private static final List<String> SCRIPTS = List.of(
            "common",
            "no-op",
            "reads",
            "orders",
            "lone-order",
            "priced-orders",
            "refusals",
            "payments",
            "entries",
            "line",
            "strangers");

    private final Path directory;

    Wrk(Path directory) {
        this.directory = directory;
        Disk.createDirectories(directory);
        SCRIPTS.forEach(script -> provide(script + ".lua", resource(script + ".lua")));
    }

    static void requireInstalled() {
        try {
            new ProcessBuilder("wrk", "--version").start().destroy();
        } catch (IOException e) {
            throw new LoadTestException("The benchmark needs wrk on PATH: apt install wrk, or brew install wrk.", e);
        }
    }

    /** Writes a file for the scripts to read. */
    void provide(String name, String text) {
        Disk.write(directory.resolve(name), text);
    }

    Result run(ShopClient shop, int connections, int seconds, String script, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                "wrk",
                "--threads=1",
                "--timeout=30s",
                "--connections=" + connections,
                "--duration=" + seconds,
                "--script=" + script + ".lua",
                shop.url().toString(),
                "--",
                UUID.randomUUID().toString().substring(0, 8)));
        command.addAll(List.of(arguments));
        String output = outputOf(command);
        return output.lines()
                .filter(line -> line.startsWith("{"))
                .map(line -> JsonMapper.shared().readValue(line, Result.class))
                .findFirst()
                .orElseThrow(() -> new LoadTestException("wrk failed: " + output.strip()));
    }

    private String outputOf(List<String> command) {
        try {
            Process wrk = new ProcessBuilder(command)
                    .directory(directory.toFile())
                    .redirectErrorStream(true)
                    .start();
            try {
                // Its few lines fit in the pipe, so it can end before they are read.
                wrk.waitFor();
                return new String(wrk.getInputStream().readAllBytes(), UTF_8);
            } finally {
                wrk.destroy();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw LoadTestException.interrupted(e);
        }
    }

    private static String resource(String name) {
        try (InputStream in = requireNonNull(Wrk.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
