package dev.hotcart.loadtest.drill.pressure;

import dev.hotcart.loadtest.Jvm;
import dev.hotcart.loadtest.ScratchStack;
import dev.hotcart.loadtest.Topology;
import dev.hotcart.loadtest.api.ShopClient;
import dev.hotcart.loadtest.drill.rig.Await;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;

/** Measures twenty steady buyers of a SKU each, first alone and then under each pressure. */
public final class PressureDrills {

    private static final String HEADING =
            "Drill                Orders/s alone  Under pressure  Kept  Others served  Refused  Slowest answer";
    private static final int BUYERS = 20;
    private static final Duration BETWEEN_ORDERS = Duration.ofMillis(100);
    private static final Duration WARM_UP_SLICE = Duration.ofSeconds(10);
    private static final int MAX_WARM_UP_SLICES = 30;
    private static final Duration ALONE = Duration.ofSeconds(5);
    private static final double MIN_KEPT = 0.7;
    private static final Duration QUICKLY = Duration.ofSeconds(5);

    private final Stage stage;
    private final List<ShopClient> buyers;
    private final List<String> skus;

    private PressureDrills(Stage stage) {
        this.stage = stage;
        this.buyers = stage.newCustomers(BUYERS);
        this.skus = Stream.generate(stage::newSku).limit(BUYERS).toList();
    }

    /** Prints a row for each, and returns whether it passed. */
    public static List<Boolean> run(List<PressureKind> kinds, Topology topology) {
        if (kinds.isEmpty()) {
            return List.of();
        }
        try (var scratch = new ScratchStack("drill-pressure", 1, topology, Map.of())) {
            System.out.printf("%nStarting one instance with the default settings, in %s%n", scratch.home());
            scratch.stack().start();
            var drills = new PressureDrills(new Stage(scratch));
            drills.warmUp();
            System.out.println(HEADING);
            return kinds.stream().map(drills::run).toList();
        }
    }

    /** As the benchmark does, until the JIT compiler is busy for a fifth of the time: on two cores it is a pressure too. */
    private void warmUp() {
        var jvm = new Jvm(stage.instance);
        try (var _ = startBuyers(Duration.ofMillis(20))) {
            for (int slice = 0; slice < MAX_WARM_UP_SLICES; slice++) {
                Duration before = jvm.timeSpentCompiling();
                Await.elapsed(WARM_UP_SLICE);
                if (jvm.timeSpentCompiling().minus(before).compareTo(WARM_UP_SLICE.dividedBy(5)) <= 0) {
                    return;
                }
            }
        }
    }

    private boolean run(PressureKind kind) {
        int logBefore = stage.log().length();
        Pressure pressure = kind.prepare(stage);
        Callers steady = startBuyers(BETWEEN_ORDERS);
        Callers others = new Callers();
        Pressure.Findings findings;
        double alone;
        double pressed;
        try (steady;
                others) {
            Await.elapsed(Duration.ofSeconds(1));
            alone = steady.rateDuring(() -> Await.elapsed(ALONE));
            DoubleSupplier rate = steady.rateFromNow();
            findings = pressure.apply(others);
            pressed = rate.getAsDouble();
        }
        Duration slowest = Collections.max(List.of(steady.slowest(), others.slowest()));
        List<String> failures = Stream.of(
                        unless(pressed >= MIN_KEPT * alone, "P10: the buyers kept less than 70% of their rate"),
                        unless(steady.refused() == 0, "P10: " + steady.refused() + " of their orders were refused"),
                        unless(slowest.compareTo(QUICKLY) <= 0, "P9: an answer took over 5 s"),
                        Stream.concat(steady.improper().stream(), others.improper().stream()),
                        findings.shortfalls().stream(),
                        stage.log()
                                .substring(logBefore)
                                .lines()
                                .filter(line -> line.contains("ERROR"))
                                .limit(3),
                        stage.instance.isRunning()
                                ? stage.admin.audit().violations().stream()
                                : Stream.of("The shop died"))
                .flatMap(found -> found)
                .toList();
        System.out.printf(
                Locale.ROOT,
                "%-20s %14.0f  %14.0f  %3.0f%%  %,13d  %,7d  %12.1f s  %s%n",
                kind.label(),
                alone,
                pressed,
                100 * pressed / alone,
                others.served(),
                others.refused(),
                slowest.toMillis() / 1000.0,
                (failures.isEmpty() ? "ok" : "FAILED") + (findings.note().isEmpty() ? "" : ": " + findings.note()));
        failures.forEach(failure -> System.out.println("    " + failure));
        return failures.isEmpty();
    }

    private Callers startBuyers(Duration pause) {
        Callers callers = new Callers();
        callers.start(BUYERS, pause, number -> Stage.order(buyers.get(number), List.of(skus.get(number))));
        return callers;
    }

    private static Stream<String> unless(boolean holds, String failure) {
        return holds ? Stream.empty() : Stream.of(failure);
    }
}
