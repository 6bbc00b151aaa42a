package dev.hotcart.loadtest.drill;

import static java.util.stream.Collectors.toSet;

import dev.hotcart.infra.process.Wait;
import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.drill.check.Books;
import dev.hotcart.loadtest.drill.check.Delivery;
import dev.hotcart.loadtest.drill.check.Episode;
import dev.hotcart.loadtest.drill.check.Evidence;
import dev.hotcart.loadtest.drill.check.Reports;
import dev.hotcart.loadtest.drill.check.Thresholds;
import dev.hotcart.loadtest.drill.fault.Fault;
import dev.hotcart.loadtest.drill.fault.FaultKind;
import dev.hotcart.loadtest.drill.history.History;
import dev.hotcart.loadtest.drill.history.Outage;
import dev.hotcart.loadtest.drill.history.Timeline;
import dev.hotcart.loadtest.drill.rig.Await;
import dev.hotcart.loadtest.drill.rig.Broker;
import dev.hotcart.loadtest.drill.rig.Database;
import dev.hotcart.loadtest.drill.rig.Health;
import dev.hotcart.loadtest.drill.rig.Rig;
import dev.hotcart.loadtest.drill.traffic.Tour;
import dev.hotcart.loadtest.drill.traffic.Traffic;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;

/** Takes one round of a drill from its first buyer to its verdict. */
final class DrillRun {

    private static final Duration CALM = Duration.ofSeconds(1);

    /** Past the longest grace that a promise allows, so the checker has the last word on whatever is still open. */
    private static final Duration QUIET_LIMIT = Duration.ofSeconds(65);

    private final Rig rig;
    private final Admin admin;
    private final Plan plan;
    private final int round;
    private final int buyersPerSecond;
    private final SplittableRandom random;
    private final List<Outage> outages = new ArrayList<>();
    private final List<Outage> rejoins = new ArrayList<>();
    private final List<Supplier<Stream<String>>> shortfalls = new ArrayList<>();

    DrillRun(Rig rig, Admin admin, Plan plan, int round, int buyersPerSecond) {
        this.rig = rig;
        this.admin = admin;
        this.plan = plan;
        this.buyersPerSecond = buyersPerSecond;
        this.round = round;
        this.random = new SplittableRandom(plan.seed() + ((long) round << Integer.SIZE));
    }

    /** A JVM's first requests are slow, and no drill is about that. */
    static void warmUp(Rig rig, Admin admin, int buyersPerSecond) {
        try (var _ = new Traffic(rig, admin, buyersPerSecond, new SplittableRandom(0))) {
            Await.elapsed(Duration.ofSeconds(10));
        }
        awaitQuiet(rig);
    }

    Row run() {
        try (LineUp line = plan.name().equals(Plan.MIXED) ? new LineUp(rig, admin) : null) {
            return runBeside(Optional.ofNullable(line));
        }
    }

    private Row runBeside(Optional<LineUp> line) {
        // No winner pays, so its ten pairs pass down the whole list while the faults strike.
        Optional<Raffle> raffle =
                plan.name().equals(Plan.MIXED) ? Optional.of(new Raffle(rig, admin, 2, 5, 40, 80)) : Optional.empty();
        rig.database().awaitRelay();
        Map<TopicPartition, Long> offsets;
        try (Broker kafka = rig.connectToKafka()) {
            offsets = kafka.endOffsets();
        }
        var traffic = new Traffic(rig, admin, buyersPerSecond, random.split());
        try (traffic) {
            raffle.ifPresent(draw -> draw.startIn(Duration.ofMillis(random.nextInt(2_000, 12_000))));
            line.ifPresent(queue -> queue.startIn(Duration.ofSeconds(2)));
            plan.faults().forEach(kind -> undergo(kind, traffic));
        } finally {
            save(traffic.history());
        }
        raffle.ifPresent(draw -> {
            draw.awaitOrders();
            shortfalls.add(draw.failures()::stream);
            draw.end();
        });
        line.map(LineUp::finish).ifPresent(failures -> shortfalls.add(failures::stream));
        shortfalls.add(Tour.failures(admin, traffic.shelf())::stream);
        awaitQuiet(rig);
        viewUntilFresh(traffic);
        traffic.buyWhatIsLeft();
        awaitQuiet(rig);
        save(traffic.history());

        return Row.of(
                plan,
                gather(
                        traffic,
                        offsets,
                        Stream.of(raffle.map(Raffle::eventKeys), line.map(LineUp::eventKeys))
                                .flatMap(Optional::stream)
                                .flatMap(Set::stream)
                                .collect(toSet())),
                shortfalls.stream().flatMap(Supplier::get).toList());
    }

    private void save(History history) {
        history.writeTo(rig.home()
                .resolve("%s-%d%s.jsonl".formatted(plan.name(), plan.seed(), round == 0 ? "" : "-" + (round + 1))));
    }

    private void undergo(FaultKind kind, Traffic traffic) {
        Thresholds thresholds = kind.thresholdsOn(plan.setup().topology());
        Fault fault = kind.create(new Fault.Scene(rig, traffic, random.split()));
        fault.prepare();
        Await.elapsed(CALM);
        List<String> earlierLogs = rig.logs();

        Instant startedAt = Instant.now();
        traffic.markFault(true);
        fault.strike();
        traffic.markFault(false);
        List<Health> health = thresholds.concernProbes()
                ? rig.stack().instances().stream().map(Health::of).toList()
                : List.of();
        Instant healingAt = Instant.now();
        fault.heal();
        Await.until("the shop has recovered from " + kind.label(), () -> isWhole(traffic));
        var outage = new Outage(startedAt, healingAt, Instant.now(), fault.absences());
        outages.add(outage);

        Await.elapsed(CALM);
        Instant restartedAt = Instant.now();
        // Brings back a master or member that the shop had to recover without, and waits until another could be lost.
        rig.stack().start();
        if (fault.expelsAMember()) {
            rejoins.add(new Outage(restartedAt, restartedAt, Instant.now(), List.of()));
        }
        var episode = new Episode(outage, traffic.history(), health, logsSince(earlierLogs));
        shortfalls.add(() -> thresholds.judge(episode).stream().map(found -> kind.label() + ": " + found));
    }

    private boolean isWhole(Traffic traffic) {
        return IntStream.range(0, Rig.INSTANCES)
                .allMatch(index -> Health.isWhole(rig.instance(index)) && traffic.isServedBy(index));
    }

    private List<String> logsSince(List<String> earlier) {
        List<String> now = rig.logs();
        return IntStream.range(0, now.size())
                .mapToObj(i -> now.get(i).substring(earlier.get(i).length()))
                .toList();
    }

    private static void awaitQuiet(Rig rig) {
        Database mysql = rig.database();
        Wait.until(
                () -> mysql.hasNo("orders WHERE status = 'PENDING_PAYMENT'") && mysql.hasNo("outbox_event"),
                QUIET_LIMIT);
        try (Broker kafka = rig.connectToKafka()) {
            Await.until("every consumer has caught up", kafka::consumersHaveCaughtUp);
        }
    }

    private void viewUntilFresh(Traffic traffic) {
        Map<String, Long> versions =
                Books.readProductVersions(rig.database(), traffic.shelf().prefix());
        Wait.until(
                () -> traffic.shelf().items().stream()
                        .allMatch(item -> IntStream.range(0, Rig.INSTANCES)
                                .allMatch(instance ->
                                        traffic.view(item, instance) == versions.getOrDefault(item.productId(), 0L))),
                QUIET_LIMIT);
    }

    private Evidence gather(Traffic traffic, Map<TopicPartition, Long> offsets, Set<String> keysOfTheDrops) {
        try (Broker kafka = rig.connectToKafka()) {
            return new Evidence(
                    traffic.history(),
                    new Timeline(outages, rejoins),
                    Books.read(rig.database(), traffic.shelf().prefix()),
                    Delivery.of(kafka.readSince(offsets)).stream()
                            .filter(event -> !keysOfTheDrops.contains(event.key()))
                            .toList(),
                    Reports.read(admin, traffic.shelf()));
        }
    }
}
