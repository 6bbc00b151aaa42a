package dev.hotcart.loadtest.drill.check;

import dev.hotcart.loadtest.drill.rig.Health;
import java.util.List;
import java.util.stream.Stream;

/** What an operator saw of a fault, in probes and logs. Each method answers what fell short. */
record Signals(Episode episode) {

    private static final List<String> SERVERS = List.of("MySQL", "Redis", "Kafka");
    private static final int MAX_WARNINGS = 10;

    /** Whatever is down, an instance stays live and ready: restarting it or hiding it would help no one. */
    Stream<String> report(String status) {
        var expected = new Health(status, true, true);
        return episode.health().stream()
                .filter(health -> !health.equals(expected))
                .map(health -> "An instance reported %s instead of %s".formatted(health, expected));
    }

    Stream<String> outageOf(String server) {
        return SERVERS.stream().flatMap(each -> logged(each, each.equals(server) ? 1 : 0));
    }

    /** A group founded anew on one member can stall while the second joins. That is an outage of its own. */
    Stream<String> outageOfTheGroup() {
        return episode.logs().stream().flatMap(log -> {
            int outages = Math.clamp(linesWith("MySQL is down", log).size(), 1, 2);
            return SERVERS.stream().flatMap(each -> loggedIn(log, each, each.equals("MySQL") ? outages : 0));
        });
    }

    Stream<String> noOutage() {
        return SERVERS.stream().flatMap(server -> logged(server, 0));
    }

    Stream<String> calmLogs() {
        return episode.logs().stream().flatMap(log -> {
            List<String> warnings = linesWith(" WARN ", log);
            return Stream.concat(
                    linesWith(" ERROR ", log).stream().map(line -> "An instance logged " + line),
                    warnings.size() > MAX_WARNINGS
                            ? Stream.of("%d warnings, up to %s".formatted(warnings.size(), warnings.getLast()))
                            : Stream.empty());
        });
    }

    private Stream<String> logged(String server, int times) {
        return episode.logs().stream().flatMap(log -> loggedIn(log, server, times));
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
