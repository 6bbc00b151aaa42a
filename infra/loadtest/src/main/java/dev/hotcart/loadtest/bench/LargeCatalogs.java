package dev.hotcart.loadtest.bench;

import dev.hotcart.loadtest.drill.rig.Await;
import dev.hotcart.loadtest.drill.traffic.Crowd;
import dev.hotcart.loadtest.importing.MadeUpCatalog;
import java.time.Duration;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Importing 100,000 products, and searching them. */
record LargeCatalogs(Rig rig) {
    private static final int QUERIES_PER_SECOND = 200;
    private static final AtomicInteger imports = new AtomicInteger();

    /** The ratio is the time for all of them over that for a tenth. */
    Workload importing() {
        return _ -> {
            // A cold start would count against whichever came first.
            secondsToImport(Seeds.PRODUCTS / 10);
            double all = secondsToImport(Seeds.PRODUCTS);
            rig.drained(Sample.of(Metric.FAILURES, 0));
            double tenth = secondsToImport(Seeds.PRODUCTS / 10);
            return rig.drained(Sample.of(Metric.IMPORT_TIME, all)
                    .with(Metric.RATIO, all / tenth)
                    .plusFailures(0));
        };
    }

    /** The import outlasts the round, and is then stopped. */
    Workload duringImport(Workload checkout) {
        return seconds -> {
            Thread importer = Thread.ofVirtual()
                    .uncaughtExceptionHandler((_, _) -> {})
                    .start(() -> secondsToImport(Seeds.PRODUCTS));
            Await.until(
                    "the import writes products",
                    () -> latestImport().path("status").asString("").equals("RUNNING")
                            && latestImport().path("products").asInt() > 0);
            Sample round = checkout.run(seconds);
            JsonNode job = latestImport();
            rig.admin()
                    .client()
                    .delete("/admin/imports/" + job.path("id").asString())
                    .orThrow();
            Await.until("the import has stopped", () -> !importer.isAlive());
            return rig.drained(round.plusFailures(job.path("status").asString().equals("RUNNING") ? 0 : 1));
        };
    }

    /** Queries leave on time however the shop answers, and each one's time counts from when it should have left. */
    Workload searching() {
        if (imports.get() == 0) {
            secondsToImport(Seeds.PRODUCTS);
        }
        return seconds -> {
            var random = new SplittableRandom();
            double[] millis = new double[seconds * QUERIES_PER_SECOND];
            AtomicInteger failures = new AtomicInteger();
            long start = System.nanoTime();
            try (Crowd crowd = new Crowd()) {
                for (int i = 0; i < millis.length; i++) {
                    int number = i;
                    long due = start + i * 1_000_000_000L / QUERIES_PER_SECOND;
                    String query =
                            MadeUpCatalog.word(random) + (random.nextBoolean() ? "" : "+" + MadeUpCatalog.word(random));
                    Await.elapsed(Duration.ofNanos(due - System.nanoTime()));
                    crowd.execute(() -> {
                        failures.addAndGet(
                                rig.shop().get("/products?q=" + query).succeeded() ? 0 : 1);
                        millis[number] = (System.nanoTime() - due) / 1e6;
                    });
                }
            }
            Arrays.sort(millis);
            return rig.drained(Sample.of(Metric.RATE, millis.length * 1e9 / (System.nanoTime() - start))
                    .with(Metric.MEDIAN, millis[millis.length / 2])
                    .with(Metric.P99, millis[millis.length * 99 / 100])
                    .plusFailures(failures.get()));
        };
    }

    private double secondsToImport(int products) {
        long start = System.nanoTime();
        MadeUpCatalog.importInto(rig.admin(), "IMPORT" + imports.incrementAndGet() + "-", IntStream.range(0, products));
        return (System.nanoTime() - start) / 1e9;
    }

    private JsonNode latestImport() {
        return rig.admin()
                .client()
                .get("/admin/imports")
                .orThrow()
                .path("items")
                .path(0);
    }
}
