package dev.hotcart.loadtest.drill.check;

import java.util.List;
import java.util.stream.Stream;

/** How well the shop must serve during each sort of fault. */
public enum Thresholds {
    NONE,
    UNNOTICED,
    REDIS_DOWN,
    KAFKA_DOWN,
    MYSQL_DOWN,
    MYSQL_READ_ONLY,
    INSTANCE_AWAY,
    INSTANCE_STOPPED;

    /** An instance that has been taken away cannot be probed. */
    public boolean concernProbes() {
        return this != INSTANCE_AWAY && this != INSTANCE_STOPPED;
    }

    /** Answers what fell short. */
    public List<String> judge(Episode episode) {
        var service = new Service(episode);
        var signals = new Signals(episode);
        List<Stream<String>> shortfalls = switch (this) {
            case NONE -> List.of();
            case UNNOTICED -> List.of(service.directOrdersSucceed(), signals.report("UP"), signals.noOutage());
            case REDIS_DOWN ->
                List.of(service.directOrdersSucceed(), signals.report("DEGRADED"), signals.outageOf("Redis"));
            case KAFKA_DOWN ->
                List.of(service.directOrdersSucceed(), signals.report("DEGRADED"), signals.outageOf("Kafka"));
            case MYSQL_DOWN ->
                List.of(
                        service.ordersAreTurnedAway(),
                        service.productsAreServed(),
                        signals.report("DOWN"),
                        signals.outageOf("MySQL"));
            // What needs no write, such as a refusal or a repeat, is still answered. P9 checks that the rest get 503.
            case MYSQL_READ_ONLY ->
                List.of(service.productsAreServed(), signals.report("DOWN"), signals.outageOf("MySQL"));
            case INSTANCE_AWAY -> List.of(service.theOtherInstanceSells());
            case INSTANCE_STOPPED -> List.of(service.theOtherInstanceSells(), service.ordersInFlightFinish());
        };
        return Stream.concat(shortfalls.stream().flatMap(found -> found), signals.calmLogs())
                .toList();
    }
}
