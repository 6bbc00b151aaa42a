package dev.hotcart.loadtest.drill.check;

import dev.hotcart.loadtest.drill.rig.Health;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntBiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What an operator saw of a fault, in probes and logs. Each method returns what fell short. */
record Signals(Episode episode) {

    private static final List<String> SERVERS = List.of("MySQL", "Redis", "Kafka");
    private static final int MAX_WARNINGS = 10;
    private static final Pattern DEAD_LETTER = Pattern.compile(": (\\S+) set aside the event");

    /** Whatever is down, an instance stays live and ready: restarting it or hiding it would help no one. */
    Stream<String> report(String status) {
        var expected = new Health(status, true, true);
        return episode.health().stream()
                .filter(health -> !health.equals(expected))
                .map(health -> "An instance reported %s instead of %s".formatted(health, expected));
    }

    Stream<String> outageOf(String server) {
        return logged((each, _) -> each.equals(server) ? 1 : 0);
    }

    /** A group founded anew on one member can stall while the second joins. That is an outage of its own. */
    Stream<String> outageOfTheGroup() {
        return logged((server, log) -> server.equals("MySQL")
                ? Math.clamp(linesWith("MySQL is down", log).size(), 1, 2)
                : 0);
    }

    Stream<String> noOutage() {
        return logged((_, _) -> 0);
    }

    Stream<String> calmLogs() {
        return calmLogs(log -> linesWith(" WARN ", log));
    }

    /** Every consumer of a topic reports its poison, so each one's first dead letter does not count. */
    Stream<String> calmLogsButForOnePoison() {
        return calmLogs(Signals::warningsBeyondFirstDeadLetters);
    }

    private Stream<String> calmLogs(Function<String, List<String>> warningsIn) {
        return episode.logs().stream().flatMap(log -> {
            List<String> warnings = warningsIn.apply(log);
            return Stream.concat(
                    linesWith(" ERROR ", log).stream().map(line -> "An instance logged " + line),
                    warnings.size() > MAX_WARNINGS
                            ? Stream.of("%d warnings, up to %s".formatted(warnings.size(), warnings.getLast()))
                            : Stream.empty());
        });
    }

    private static List<String> warningsBeyondFirstDeadLetters(String log) {
        Set<String> consumers = new HashSet<>();
        List<String> warnings = new ArrayList<>();
        for (String line : linesWith(" WARN ", log)) {
            Matcher letter = DEAD_LETTER.matcher(line);
            if (!letter.find() || !consumers.add(letter.group(1))) {
                warnings.add(line);
            }
        }
        return warnings;
    }

    /** @param outages given a server and a log, how many outages of that server the log must show */
    private Stream<String> logged(ToIntBiFunction<String, String> outages) {
        return episode.logs().stream()
                .flatMap(log ->
                        SERVERS.stream().flatMap(server -> loggedIn(log, server, outages.applyAsInt(server, log))));
    }

    private static Stream<String> loggedIn(String log, String server, int times) {
        return Stream.of(server + " is down", server + " is back")
                .filter(news -> linesWith(news, log).size() != times)
                .map(news -> "An instance logged \"%s\" %d times instead of %d"
                        .formatted(news, linesWith(news, log).size(), times));
    }

    private static List<String> linesWith(String text, String log) {
        return log.lines().filter(line -> line.contains(text)).toList();
    }
}
