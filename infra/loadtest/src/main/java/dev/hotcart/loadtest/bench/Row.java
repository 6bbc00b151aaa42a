package dev.hotcart.loadtest.bench;

import static dev.hotcart.loadtest.bench.Goal.atLeast;
import static dev.hotcart.loadtest.bench.Goal.atMost;
import static dev.hotcart.loadtest.bench.Metric.CLOSING_TIME;
import static dev.hotcart.loadtest.bench.Metric.DRAIN;
import static dev.hotcart.loadtest.bench.Metric.FAILURES;
import static dev.hotcart.loadtest.bench.Metric.HEAP_GROWTH;
import static dev.hotcart.loadtest.bench.Metric.MEDIAN;
import static dev.hotcart.loadtest.bench.Metric.P99;
import static dev.hotcart.loadtest.bench.Metric.PER_STATEMENT;
import static dev.hotcart.loadtest.bench.Metric.RATIO;
import static dev.hotcart.loadtest.bench.Metric.SMALLER_SHARE;

import dev.hotcart.infra.MysqlTopology;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** The benchmark's table: what each row runs, what it is compared with, and what it must reach. */
enum Row {
    HOT_SKU,
    SALE_LIMIT,
    HOT_COUPON,
    ENTRIES,
    JOINS,
    TWO_INSTANCES,
    THREE_LINES,
    SOLD_OUT,
    HOT_PRODUCT,
    ANONYMOUS_READS,
    SKEWED_READS,
    LINE_POLLS,
    LONE_ORDER,
    PAYMENTS,
    CLOSES,
    STRANGERS,
    FIRST_SECONDS,
    LARGE_DRAW,
    LARGE_LINE,
    IMPORT,
    SEARCH,
    DURING_IMPORT,
    GROWTH,
    MASS_CLOSE,
    SOAK;

    /** The others are long, and run only when named. */
    static Set<Row> usual() {
        return EnumSet.range(HOT_SKU, FIRST_SECONDS);
    }

    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    int rounds(int wanted) {
        return this == SOAK || this == LARGE_DRAW || this == LARGE_LINE || this == IMPORT ? 1 : wanted;
    }

    Trial prepare(Rig rig) {
        var orders = new OrderLoads(rig);
        var reads = new ReadLoads(rig);
        var ceiling = new SqlCeiling(rig.database());
        return switch (this) {
            case HOT_SKU -> Trial.comparing(orders.hotSku(), ceiling);
            case SALE_LIMIT -> Trial.comparing(orders.limitedSale(), orders.hotSku());
            case HOT_COUPON -> Trial.comparing(orders.fullyPriced(), orders.hotSku());
            case ENTRIES -> Trial.comparing(new Draws(rig).entering("draw"), orders.hotSku());
            case JOINS -> Trial.comparing(new Draws(rig).entering("line"), new Draws(rig).entering("draw"));
            case LINE_POLLS -> Trial.comparing(new Lines(rig).polling(), reads.noOp());
            case LARGE_LINE -> new Trial(List.of(orders.hotSku()), new Lines(rig).large(100_000, 1_000));
            case LARGE_DRAW -> new Trial(List.of(orders.hotSku()), new Draws(rig).large(100_000, 5_000));
            case IMPORT -> new Trial(List.of(), new LargeCatalogs(rig).importing());
            case SEARCH -> {
                Workload searching = new LargeCatalogs(rig).searching();
                yield new Trial(List.of(searching), searching);
            }
            case DURING_IMPORT ->
                new Trial(
                        List.of(orders.hotSku()),
                        new LargeCatalogs(rig).duringImport(orders.hotSku()).against(orders.hotSku()));
            case TWO_INSTANCES -> Trial.comparing(orders.overTwoInstances(), orders.hotSku());
            case THREE_LINES -> Trial.comparing(orders.threeLines(), ceiling);
            case SOLD_OUT -> Trial.comparing(orders.refusals(), reads.noOp());
            case HOT_PRODUCT -> Trial.comparing(reads.hotProduct(), reads.noOp());
            case ANONYMOUS_READS -> Trial.comparing(reads.hotProductWithNoToken(), reads.noOp());
            case STRANGERS -> Trial.comparing(orders.strangers(), orders.hotSku());
            case FIRST_SECONDS -> orders.firstSeconds();
            case SKEWED_READS -> Trial.comparing(reads.skewed(), reads.noOp());
            case LONE_ORDER -> new Trial(List.of(orders.hotSku()), orders.lone());
            case PAYMENTS -> Trial.comparing(new Payments(rig), ceiling);
            case CLOSES -> Trial.comparing(new Closes(rig).onAnIdleShop(), ceiling);
            case GROWTH ->
                new Trial(List.of(orders.hotSku()), orders.withStored(1_000_000).against(orders.withStored(100_000)));
            case MASS_CLOSE -> new Trial(List.of(orders.hotSku()), new Closes(rig).duringCheckout(100_000));
            case SOAK -> new Trial(List.of(orders.hotSku()), new Soak(rig));
        };
    }

    List<Goal> goals(MysqlTopology mysql) {
        Stream<Goal> own = switch (this) {
            case HOT_SKU ->
                mysql == MysqlTopology.GROUP
                        ? Stream.of(atLeast(RATIO, 3))
                        : Stream.of(atLeast(RATIO, 5), atMost(P99, 75));
            case FIRST_SECONDS -> Stream.of(atLeast(RATIO, 0.6), atMost(Metric.READY, 150));
            case SALE_LIMIT, HOT_COUPON, STRANGERS -> Stream.of(atLeast(RATIO, 0.8));

            case TWO_INSTANCES -> Stream.of(atLeast(RATIO, 0.7), atLeast(SMALLER_SHARE, 25));
            case LARGE_DRAW -> Stream.of(atMost(Metric.PLACING_TIME, 10));
            case IMPORT -> Stream.of(atMost(Metric.IMPORT_TIME, 60), atMost(RATIO, 12));
            case SEARCH -> Stream.of(atMost(P99, 100));
            case DURING_IMPORT -> Stream.of(atLeast(RATIO, 0.5));
            case LINE_POLLS -> Stream.of(atLeast(RATIO, 0.9));
            case LARGE_LINE ->
                Stream.of(
                        atMost(Metric.RANKING_TIME, 10),
                        atMost(Metric.TURN_DELAY, 2),
                        atMost(P99, 500),
                        atMost(Metric.POLLS_PASSED, 1.5));
            case ENTRIES, JOINS, THREE_LINES, PAYMENTS, CLOSES -> Stream.of(atLeast(RATIO, 1));
            case SOLD_OUT -> Stream.of(atLeast(RATIO, 0.8), atLeast(PER_STATEMENT, 20));
            case HOT_PRODUCT, ANONYMOUS_READS -> Stream.of(atLeast(RATIO, 0.85), atMost(P99, 50));
            case SKEWED_READS -> Stream.of(atLeast(RATIO, 0.55));
            case LONE_ORDER -> Stream.of(atMost(MEDIAN, 5));
            case GROWTH -> Stream.of(atLeast(RATIO, 0.75));
            case MASS_CLOSE -> Stream.of(atMost(CLOSING_TIME, 60));
            case SOAK -> Stream.of(atMost(HEAP_GROWTH, 10));
        };
        return Stream.concat(own, Stream.of(atMost(FAILURES, 0), atMost(DRAIN, 10)))
                .toList();
    }
}
