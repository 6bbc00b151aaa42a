package dev.hotcart.loadtest.drill.check;

import static java.util.Comparator.naturalOrder;
import static java.util.function.Predicate.not;

import dev.hotcart.loadtest.drill.history.Call;
import dev.hotcart.loadtest.drill.history.Outage;
import dev.hotcart.loadtest.drill.history.Request;
import dev.hotcart.loadtest.drill.rig.MysqlTap;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What customers got during a fault. Each method returns what fell short. */
record Service(Episode episode) {

    private static final Duration TIME_TO_NOTICE = Duration.ofSeconds(3);
    private static final int MIN_SUCCESS_PERCENT = 99;
    private static final Duration MAX_SALES_PAUSE = Duration.ofSeconds(5);

    private static final Duration MAX_FAILOVER = Duration.ofSeconds(15);
    private static final int MIN_SERVED_PER_MILLE = 999;

    /** A fault takes a moment to inject, so calls at its very start may still get through. */
    private static final Duration TIME_TO_STRIKE = Duration.ofMillis(500);

    /** A "sold out" counts as a success here, because P3 checks that it was true. */
    Stream<String> directOrdersSucceed() {
        Outage outage = episode.outage();
        List<Call<Request.Order>> orders = episode.history()
                .of(Request.Order.class)
                .filter(call -> call.wasSentBetween(outage.startedAt().plus(TIME_TO_NOTICE), outage.recoveredAt()))
                .toList();
        long served = orders.stream().filter(Call::wasServed).count();
        return served > 0 && served * 100 >= (long) orders.size() * MIN_SUCCESS_PERCENT
                ? Stream.empty()
                : Stream.of("Only %d of %d direct orders succeeded".formatted(served, orders.size()));
    }

    /** P9 checks how quickly. */
    Stream<String> ordersAreTurnedAway() {
        Outage outage = episode.outage();
        return episode.sentDuringFault(Request.Order.class)
                .filter(call -> call.sentAt().isAfter(outage.startedAt().plus(TIME_TO_STRIKE)))
                .filter(call -> call.answeredAt().isBefore(outage.healingAt()) && call.status() != 503)
                .map(call -> "Not a 503: " + call);
    }

    Stream<String> productsAreServed() {
        return episode.sentDuringFault(Request.View.class)
                .filter(call -> !call.succeeded() && wasCached(call))
                .map(call -> "A cached product was not served: " + call);
    }

    /** P14. A failover's fault lasts until both instances take orders. */
    Stream<String> ordersResume() {
        return Stream.of(episode.outage().length())
                .filter(pause -> pause.compareTo(MAX_FAILOVER) > 0)
                .map(pause -> "P14: orders resumed only after %d ms".formatted(pause.toMillis()));
    }

    Stream<String> nearlyAllAreServed() {
        Outage outage = episode.outage();
        List<Call<Request>> calls = episode.history()
                .of(Request.class)
                .filter(call -> call.wasSentBetween(outage.startedAt(), outage.recoveredAt()))
                .toList();
        List<Call<Request>> failed = calls.stream().filter(not(Call::wasServed)).toList();
        return (calls.size() - failed.size()) * 1000L >= (long) calls.size() * MIN_SERVED_PER_MILLE
                ? Stream.empty()
                : Stream.of("%d of %d requests were not served, first %s"
                        .formatted(failed.size(), calls.size(), failed.getFirst()));
    }

    Stream<String> someInstanceSells() {
        return sellsWithout(List.of(new Outage.Absence(
                Call.ANY_INSTANCE,
                episode.outage().startedAt(),
                episode.outage().healingAt())));
    }

    Stream<String> theOtherInstanceSells() {
        return sellsWithout(episode.outage().absences());
    }

    private Stream<String> sellsWithout(List<Outage.Absence> absences) {
        return absences.stream()
                .map(this::longestPauseInHotSales)
                .filter(pause -> pause.compareTo(MAX_SALES_PAUSE) > 0)
                .map(pause -> "The other instance did not sell the hot SKU for %d ms".formatted(pause.toMillis()));
    }

    Stream<String> ordersInFlightFinish() {
        return episode.outage().absences().stream().flatMap(stop -> {
            List<Call<Request.Purchase>> inFlight = episode.history()
                    .of(Request.Purchase.class)
                    .filter(call -> stop.explains(call) && call.sentAt().isBefore(stop.from()))
                    .toList();
            return inFlight.isEmpty()
                    ? Stream.of("No order was in flight at SIGTERM")
                    : inFlight.stream().filter(call -> !call.wasServed()).map(call -> "Cut off by SIGTERM: " + call);
        });
    }

    /** An edit just before the fault takes the product out of the caches, until someone views it again. */
    private boolean wasCached(Call<Request.View> view) {
        long latestVersion = episode.history()
                .acknowledged(Request.Reprice.class)
                .filter(edit -> edit.request().productId().equals(view.request().productId())
                        && edit.answeredAt().isBefore(view.answeredAt()))
                .mapToLong(Call::version)
                .max()
                .orElse(0);
        return episode.history()
                .acknowledged(Request.View.class)
                .anyMatch(earlier -> earlier.request().equals(view.request())
                        && earlier.instance() == view.instance()
                        && earlier.answeredAt().isBefore(view.sentAt())
                        && earlier.version() >= latestVersion);
    }

    private Duration longestPauseInHotSales(Outage.Absence absence) {
        Stream<Instant> sales = episode.history()
                .acknowledged(Request.Order.class)
                .filter(call -> call.instance() != absence.instance())
                .filter(call -> call.request().quantities().keySet().stream()
                        .anyMatch(sku -> sku.endsWith(MysqlTap.HOT_SUFFIX)))
                .map(Call::answeredAt)
                .filter(time -> time.isAfter(absence.from()) && time.isBefore(absence.until()));
        List<Instant> times = Stream.concat(sales, Stream.of(absence.from(), absence.until()))
                .sorted()
                .toList();
        return IntStream.range(1, times.size())
                .mapToObj(i -> Duration.between(times.get(i - 1), times.get(i)))
                .max(naturalOrder())
                .orElseThrow();
    }
}
