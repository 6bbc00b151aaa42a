package dev.hotcart.loadtest.drill.check;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** P7: every committed change, and no other, is published; first deliveries are in order; a repeat changes nothing. */
record EventRules(Evidence evidence, Verdict verdict) {

    void check() {
        Map<String, Delivery> byId = new LinkedHashMap<>();
        for (Delivery delivery : evidence.deliveries()) {
            Delivery first = byId.computeIfAbsent(delivery.id(), _ -> delivery);
            verdict.expect(first.equals(delivery), "P7", "a repeat differs from " + first, delivery);
        }
        List<Delivery> firsts = List.copyOf(byId.values());
        Books books = evidence.books();

        compare(
                byKey(firsts, "order.", Delivery::type),
                books.orders().stream().collect(toMap(Books.Order::id, this::eventsOf)));
        compare(
                byKey(firsts, "refund.", Delivery::type),
                books.payments().stream()
                        .collect(toMap(
                                Books.Payment::id,
                                payment -> Collections.nCopies(
                                        payment.refundDue()
                                                ? 1
                                                : books.refundsOf(payment.paidOrderId())
                                                        .size(),
                                        "refund.due"))));
        compare(
                byKey(
                        firsts,
                        "inventory.",
                        event -> event.data().path("adjustmentId").asString()),
                books.adjustments().stream()
                        .sorted(comparing(Books.Adjustment::createdAt))
                        .collect(groupingBy(Books.Adjustment::sku, mapping(Books.Adjustment::id, toList()))));
        compare(
                byKey(firsts, "catalog.product", Delivery::version),
                books.productVersions().entrySet().stream()
                        .collect(toMap(Map.Entry::getKey, product -> upTo(product.getValue()))));
        books.stock().forEach(this::checkCountedOnce);
    }

    /** The best sellers are summed from the events. */
    private void checkCountedOnce(Books.Stock stock) {
        long counted = evidence.reports().unitsSold().getOrDefault(stock.sku(), 0L);
        verdict.expect(counted == stock.sold(), "P7", "the best sellers count " + counted, stock);
    }

    private <T> void compare(Map<String, List<T>> published, Map<String, List<T>> committed) {
        Stream.concat(published.keySet().stream(), committed.keySet().stream())
                .distinct()
                .forEach(key -> {
                    List<T> found = published.getOrDefault(key, List.of());
                    List<T> expected = committed.getOrDefault(key, List.of());
                    verdict.expect(found.equals(expected), "P7", "published " + found + " instead of " + expected, key);
                });
    }

    private static <T> Map<String, List<T>> byKey(List<Delivery> events, String type, Function<Delivery, T> detail) {
        return events.stream()
                .filter(event -> event.type().startsWith(type))
                .collect(groupingBy(Delivery::key, mapping(detail, toList())));
    }

    private List<String> eventsOf(Books.Order order) {
        List<String> types = new ArrayList<>(List.of("order.placed"));
        if (!order.is("PENDING_PAYMENT")) {
            types.add("order." + order.status().toLowerCase(Locale.ROOT));
        }
        evidence.books().refundsOf(order.id()).forEach(_ -> types.add("order.partly-refunded"));
        return types;
    }

    private static List<Long> upTo(long version) {
        return LongStream.rangeClosed(1, version).boxed().toList();
    }
}
