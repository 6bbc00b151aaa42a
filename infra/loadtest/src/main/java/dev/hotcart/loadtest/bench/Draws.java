package dev.hotcart.loadtest.bench;

import static java.util.stream.Collectors.joining;

import dev.hotcart.infra.process.Wait;
import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.api.ShoeDraw;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** Workloads on draws and lines of eight sizes, each for a product of its own. */
record Draws(Rig rig) {
    private static final int SIZES = 8;

    /** A person enters a draw once, so the benchmark's customers go through several. The shop allows 100. */
    private static final int MAX_DRAWS = 90;

    private static final int DRAWS_PER_SECOND = 2;
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    /** Only a new entry that is in MySQL counts. */
    Workload entering(String mode) {
        return seconds -> {
            List<ShoeDraw> draws = schedule(Math.min(MAX_DRAWS, DRAWS_PER_SECOND * seconds), mode);
            Wrk.Result result = enter("tokens.txt", 0, seconds);
            Sample sample = rig.drained(result.toSample());
            long stored = Math.min(result.successes(), entriesIn(draws));
            end(draws);
            return sample.with(Metric.RATE, stored / result.seconds());
        };
    }

    /** Times one draw from its start to its last winner's commit. A winner that the seed does not give is a failure. */
    Workload large(int entries, int units) {
        gather(entries);
        return seconds -> {
            List<ShoeDraw> only = schedule(1, "draw");
            ShoeDraw draw = only.getFirst();
            draw.stock(units / SIZES);
            String promisedHash = draw.details().path("seedHash").asString();
            Wrk.Result entering = enterAll(draw, entries, seconds);

            Instant start = Instant.now().plusSeconds(2);
            draw.startAt(start);
            boolean placed = Wait.until(
                    () -> rig.database().number("SELECT COUNT(*) FROM drop_line WHERE drop_id = " + draw.id()) >= units,
                    PATIENCE);
            double took = placed ? Duration.between(start, Instant.now()).toMillis() / 1e3 : Double.POSITIVE_INFINITY;

            Sample sample = rig.drained(Sample.of(Metric.PLACING_TIME, took))
                    .plusFailures((double) (entering.failures() + wrongWinners(draw, promisedHash, units)));
            end(only);
            return sample;
        };
    }

    /** For {@link #enterAll}. */
    List<Admin.Customer> gather(int people) {
        List<Admin.Customer> crowd = rig.admin().createCustomers(people);
        rig.wrk().provide("crowd.txt", crowd.stream().map(Admin.Customer::token).collect(joining("\n")));
        return crowd;
    }

    Wrk.Result enterAll(ShoeDraw drop, int people, int seconds) {
        Wrk.Result entering = enter("crowd.txt", 0, seconds);
        for (long made = entriesIn(List.of(drop));
                made < people && entering.failures() == 0;
                made = entriesIn(List.of(drop))) {
            // Those that were in flight when wrk stopped may have left gaps.
            entering = entering.followedBy(enter("crowd.txt", Math.max(0, made - 4L * Rig.CONNECTIONS), seconds));
        }
        return entering;
    }

    private long wrongWinners(ShoeDraw draw, String promisedHash, int units) {
        List<ShoeDraw.Entry> entries = draw.entries();
        return units
                - draw
                        .ranking(promisedHash)
                        .winners(entries, ShoeDraw.Entry::id, ShoeDraw.Entry::sku, units / SIZES)
                        .stream()
                        .filter(entry -> entry.state().equals("WON"))
                        .count();
    }

    List<ShoeDraw> schedule(int count, String mode) {
        List<ShoeDraw> draws = Stream.generate(() -> ShoeDraw.schedule(
                        rig.admin(),
                        Stream.generate(() -> UUID.randomUUID().toString().substring(0, 13))
                                .limit(SIZES)
                                .toList(),
                        Map.of("mode", mode)))
                .limit(count)
                .toList();
        rig.wrk()
                .provide(
                        "draws.txt",
                        draws.stream()
                                .map(draw -> mode.equals("line")
                                        ? draw.id()
                                        : draw.id() + " " + String.join(" ", draw.skus()))
                                .collect(joining("\n")));
        return draws;
    }

    private Wrk.Result enter(String tokens, long skipped, int seconds) {
        return rig.wrk().run(rig.shop(), Rig.CONNECTIONS, seconds, "entries", tokens, Long.toString(skipped));
    }

    private long entriesIn(List<ShoeDraw> draws) {
        return rig.database()
                .number("SELECT COUNT(*) FROM drop_entry WHERE drop_id >= "
                        + draws.getFirst().id());
    }

    /** Waits until the losers have been told, which would otherwise slow whatever is measured next. */
    void end(List<ShoeDraw> draws) {
        draws.forEach(ShoeDraw::end);
        Wait.until(
                () -> rig.database()
                                .number("SELECT COUNT(*) FROM product_drop WHERE NOT finished AND id >= "
                                        + draws.getFirst().id())
                        == 0,
                PATIENCE);
        rig.drained(Sample.of(Metric.FAILURES, 0));
    }
}
