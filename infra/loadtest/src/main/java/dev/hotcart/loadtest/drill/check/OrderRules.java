package dev.hotcart.loadtest.drill.check;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.hotcart.loadtest.drill.history.Call;
import dev.hotcart.loadtest.drill.history.Request;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** P1: an acknowledged order is in MySQL. P4: one key makes at most one order, and a retry gets it. */
record OrderRules(Evidence evidence, Verdict verdict) {

    void check() {
        Map<String, List<Call<Request.Purchase>>> attempts = evidence.history()
                .of(Request.Purchase.class)
                .collect(groupingBy(call -> call.request().key()));
        Map<String, List<Books.Order>> stored =
                evidence.books().orders().stream().collect(groupingBy(Books.Order::key));
        Map<String, Books.Order> byId = evidence.books().ordersById();

        attempts.forEach((key, calls) -> {
            List<Call<Request.Purchase>> acknowledged =
                    calls.stream().filter(Call::succeeded).toList();
            checkKept(acknowledged, byId);
            checkOnce(key, acknowledged, stored.getOrDefault(key, List.of()));
            checkRetries(calls, acknowledged);
        });
        for (Books.Order order : evidence.books().orders()) {
            boolean mayExist =
                    attempts.getOrDefault(order.key(), List.of()).stream().anyMatch(call -> !call.wasRefused());
            verdict.expect(mayExist, "P1", "an order exists that was refused or never asked for", order);
            String shown = evidence.reports().orderStatuses().get(order.id());
            verdict.expect(order.status().equals(shown), "P1", "the API shows the status " + shown, order);
        }
    }

    private void checkKept(List<Call<Request.Purchase>> acknowledged, Map<String, Books.Order> stored) {
        Set<String> seen = new HashSet<>();
        for (Call<Request.Purchase> call : acknowledged) {
            Books.Order order = stored.get(call.text("id"));
            if (order != null) {
                verdict.expect(matches(call, order), "P1", "MySQL holds another order than " + call, order);
            } else if (seen.add(call.text("id"))) {
                verdict.expectNone(Verdict.Loss.LOST, 1, "P1", call);
            }
        }
    }

    private void checkOnce(String key, List<Call<Request.Purchase>> acknowledged, List<Books.Order> stored) {
        Set<String> ids = Stream.concat(
                        acknowledged.stream().map(call -> call.text("id")),
                        stored.stream().map(Books.Order::id))
                .collect(toSet());
        verdict.expectNone(Verdict.Loss.DUPLICATED, ids.size() - 1L, "P4", "the key " + key + " made " + ids);
    }

    private void checkRetries(List<Call<Request.Purchase>> calls, List<Call<Request.Purchase>> acknowledged) {
        for (Call<Request.Purchase> call : calls) {
            boolean isRetry =
                    acknowledged.stream().anyMatch(first -> first.answeredAt().isBefore(call.sentAt()));
            verdict.expect(!(isRetry && call.wasRefused()), "P4", "a retry did not get its order", call);
        }
    }

    private static boolean matches(Call<Request.Purchase> call, Books.Order order) {
        List<Books.Line> answered = call.body()
                .path("lines")
                .valueStream()
                .map(line -> new Books.Line(
                        line.path("sku").asString(),
                        line.path("unitPrice").asLong(),
                        line.path("quantity").asLong(),
                        line.path("total").asLong()))
                .toList();
        boolean isWhatWasAsked = !(call.request() instanceof Request.Order asked)
                || asked.quantities().equals(answered.stream().collect(toMap(Books.Line::sku, line ->
                        (int) line.quantity())));
        return isWhatWasAsked
                && order.lines().equals(answered)
                && order.customerId().equals(call.request().customerId())
                && order.total() == call.body().path("total").asLong();
    }
}
