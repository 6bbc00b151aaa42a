package dev.hotcart.loadtest.drill.check;

import java.util.List;
import java.util.stream.Stream;

/** How well the shop must serve during each sort of fault. */
public enum Thresholds {
    NONE,
    UNNOTICED,
    POISONED,
    REDIS_DOWN,
    KAFKA_DOWN,
    MYSQL_DOWN,
    GROUP_DOWN,
    MYSQL_READ_ONLY,
    FAILOVER,
    ORDERS_GO_ON,
    ONE_INSTANCE_SELLS,
    INSTANCE_AWAY,
    INSTANCE_STOPPED;

    /** Whether the instances must be probed while the fault lasts. */
    public boolean concernProbes() {
        return switch (this) {
            case UNNOTICED, POISONED, REDIS_DOWN, KAFKA_DOWN, MYSQL_DOWN, GROUP_DOWN, MYSQL_READ_ONLY -> true;
            default -> false;
        };
    }

    /** Returns what fell short. */
    public List<String> judge(Episode episode) {
        var service = new Service(episode);
        var signals = new Signals(episode);
        List<Stream<String>> shortfalls = switch (this) {
            case NONE -> List.of();
            case UNNOTICED, POISONED ->
                List.of(service.directOrdersSucceed(), signals.report("UP"), signals.noOutage());
            case REDIS_DOWN ->
                List.of(service.directOrdersSucceed(), signals.report("DEGRADED"), signals.outageOf("Redis"));
            case KAFKA_DOWN ->
                List.of(service.directOrdersSucceed(), signals.report("DEGRADED"), signals.outageOf("Kafka"));
            case MYSQL_DOWN, GROUP_DOWN ->
                List.of(
                        service.ordersAreTurnedAway(),
                        service.productsAreServed(),
                        signals.report("DOWN"),
                        this == GROUP_DOWN ? signals.outageOfTheGroup() : signals.outageOf("MySQL"));
            // What needs no write, such as a refusal or a repeat, is still answered. P9 checks that the rest get 503.
            case MYSQL_READ_ONLY ->
                List.of(service.productsAreServed(), signals.report("DOWN"), signals.outageOf("MySQL"));
            case FAILOVER -> List.of(service.ordersResume(), service.productsAreServed());
            case ORDERS_GO_ON -> List.of(service.directOrdersSucceed());
            case ONE_INSTANCE_SELLS -> List.of(service.someInstanceSells());
            case INSTANCE_AWAY -> List.of(service.theOtherInstanceSells());
            case INSTANCE_STOPPED ->
                List.of(service.theOtherInstanceSells(), service.ordersInFlightFinish(), service.nearlyAllAreServed());
        };
        return Stream.concat(
                        shortfalls.stream().flatMap(found -> found),
                        this == POISONED ? signals.calmLogsButForOnePoison() : signals.calmLogs())
                .toList();
    }
}
