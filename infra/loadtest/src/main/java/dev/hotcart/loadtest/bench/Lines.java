package dev.hotcart.loadtest.bench;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.hotcart.infra.process.Wait;
import dev.hotcart.loadtest.Concurrently;
import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.api.Answer;
import dev.hotcart.loadtest.api.ShoeDraw;
import dev.hotcart.loadtest.api.ShopClient;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Workloads on a line that people wait in. */
record Lines(Rig rig) {
    private record Purchase(ShopClient buyer, Answer order, double millis) {}

    private static final int BUYERS_AT_ONCE = 32;
    private static final int POLLING_SECONDS = 20;
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    /** Straight at the instance. */
    Workload polling() {
        ShoeDraw line = new Draws(rig).schedule(1, "line").getFirst();
        line.stock(1);
        return seconds -> rig.drained(rig.wrk()
                .run(rig.shop(), Rig.CONNECTIONS, seconds, "line", line.id())
                .toSample());
    }

    /** All who get a turn order, while wrk polls through nginx as fast as it can. Then one cancels. */
    Workload large(int people, int units) {
        Draws draws = new Draws(rig);
        Map<String, String> tokens =
                draws.gather(people).stream().collect(toMap(Admin.Customer::id, Admin.Customer::token));
        ShopClient nginx = rig.startNginx();
        return seconds -> {
            ShoeDraw line = draws.schedule(1, "line").getFirst();
            rig.admin().addStock(line.skus().getFirst(), units);
            long failures =
                    (long) rig.drained(draws.enterAll(line, people, seconds).toSample())
                            .get(Metric.FAILURES);

            long start = System.nanoTime();
            line.startAt(Instant.now());
            Sample sample = Sample.of(Metric.RANKING_TIME, secondsUntil(line, "drawn", start));
            secondsUntil(line, "serving >= " + units, start);

            long pollsBefore = pollsSeen();
            var polling = CompletableFuture.supplyAsync(
                    () -> rig.wrk().run(nginx, Rig.CONNECTIONS, POLLING_SECONDS, "line", line.id()),
                    Thread::startVirtualThread);
            List<Purchase> purchases = Concurrently.map(
                    BUYERS_AT_ONCE, turnHolders(line), id -> buy(nginx.as(requireNonNull(tokens.get(id))), line));
            long freed = System.nanoTime();
            purchases
                    .getFirst()
                    .buyer()
                    .post("/orders/"
                            + purchases.getFirst().order().body().path("id").asString() + "/cancel")
                    .orThrow();
            sample = sample.with(Metric.TURN_DELAY, secondsUntil(line, "serving > " + units, freed));
            // Orders that outlast the polling would be timed without it.
            failures += polling.isDone() ? 1 : 0;
            failures += polling.join().failures()
                    + units
                    - purchases.stream()
                            .filter(each -> each.order().succeeded())
                            .count();

            double[] waits =
                    purchases.stream().mapToDouble(Purchase::millis).sorted().toArray();
            sample = rig.drained(sample.with(Metric.P99, waits[(int) Math.ceil(0.99 * waits.length) - 1])
                    .with(Metric.RATE, polling.join().toSample().get(Metric.RATE))
                    .with(Metric.POLLS_PASSED, (double) (pollsSeen() - pollsBefore) / POLLING_SECONDS)
                    .plusFailures((double) failures));
            draws.end(List.of(line));
            return sample;
        };
    }

    private static Purchase buy(ShopClient buyer, ShoeDraw line) {
        long start = System.nanoTime();
        Answer order = buyer.withKey(line.id())
                .post(
                        "/orders",
                        Map.of("lines", List.of(Map.of("sku", line.skus().getFirst(), "quantity", 1))));
        return new Purchase(buyer, order, (System.nanoTime() - start) / 1e6);
    }

    private double secondsUntil(ShoeDraw line, String condition, long sinceNanos) {
        return Wait.until(
                        () -> rig.database()
                                        .number("SELECT " + condition + " FROM product_drop WHERE id = " + line.id())
                                == 1,
                        PATIENCE)
                ? (System.nanoTime() - sinceNanos) / 1e9
                : Double.POSITIVE_INFINITY;
    }

    private List<String> turnHolders(ShoeDraw line) {
        return rig.database().connected(connection -> {
            try (var statement = connection.createStatement();
                    var row = statement.executeQuery(
                            "SELECT customer_id FROM drop_entry WHERE state = 'TURN' AND drop_id = " + line.id())) {
                List<String> ids = new ArrayList<>();
                while (row.next()) {
                    ids.add(row.getString(1));
                }
                return ids;
            }
        });
    }

    /** By the instance's own meter. */
    private long pollsSeen() {
        try (HttpClient http = HttpClient.newHttpClient()) {
            return http.sendAsync(
                            HttpRequest.newBuilder(rig.shop().url().resolve("/actuator/prometheus"))
                                    .header(
                                            "Authorization",
                                            "Bearer " + rig.admin().token())
                                    .build(),
                            HttpResponse.BodyHandlers.ofString())
                    .join()
                    .body()
                    .lines()
                    .filter(meter -> meter.startsWith("hotcart_http_requests_seconds_count") && meter.contains("/line"))
                    .mapToLong(meter -> (long) Double.parseDouble(meter.substring(meter.lastIndexOf(' '))))
                    .sum();
        }
    }
}
