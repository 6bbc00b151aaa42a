package dev.hotcart.loadtest.replay;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.hotcart.loadtest.LoadTestException;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/** All that a replay will send, worked out before anything is. */
record ReplayPlan(List<Product> products, List<Order> orders, Map<String, Long> skippedRowsByReason) {

    /** @param price in minor units */
    record Product(String sku, String name, long price, long units) {}

    record Order(String invoice, String buyer, List<Line> lines) {}

    record Line(String sku, int quantity) {}

    // The API's limits.
    private static final int MAX_LINES = 2_000;
    private static final int MAX_QUANTITY = 1_000_000;
    private static final int MAX_NAME_LENGTH = 200;

    static ReplayPlan of(List<Row> rows) {
        if (rows.isEmpty()) {
            throw new LoadTestException("The file has no invoice rows. Nothing was sent.");
        }
        List<Row> sales =
                rows.stream().filter(row -> row.reasonToSkip().isEmpty()).toList();
        return new ReplayPlan(
                groups(sales, Row::stockCode).stream().map(ReplayPlan::product).toList(),
                groups(sales, Row::invoice).stream().flatMap(ReplayPlan::orders).toList(),
                rows.stream()
                        .flatMap(row -> row.reasonToSkip().stream())
                        .collect(groupingBy(reason -> reason, TreeMap::new, counting())));
    }

    List<String> buyers() {
        return orders.stream().map(Order::buyer).distinct().toList();
    }

    long units() {
        return products.stream().mapToLong(Product::units).sum();
    }

    private static Product product(List<Row> rows) {
        String sku = rows.getFirst().stockCode();
        Stream<String> names = rows.stream()
                .map(row ->
                        row.description().replaceAll("[\\p{Cc}\\p{Z}]+", " ").strip())
                .filter(name -> !name.isEmpty());
        Stream<Long> prices = rows.stream()
                .map(row -> row.unitPrice()
                        .movePointRight(2)
                        .setScale(0, RoundingMode.HALF_UP)
                        .longValueExact())
                .filter(price -> price > 0);
        return new Product(
                sku,
                shortened(commonest(names).orElse(sku)),
                commonest(prices).orElse(0L),
                rows.stream().mapToLong(Row::quantity).sum());
    }

    private static Stream<Order> orders(List<Row> rows) {
        String invoice = rows.getFirst().invoice();
        String buyer = commonest(rows.stream().map(Row::customer).filter(id -> !id.isEmpty()))
                .map(id -> "customer " + id)
                .orElse("guest " + invoice);
        return groups(rows, Row::stockCode).stream()
                .map(ReplayPlan::line)
                .gather(Gatherers.windowFixed(MAX_LINES))
                .map(lines -> new Order(invoice, buyer, lines));
    }

    private static Line line(List<Row> rows) {
        Row last = rows.getLast();
        long quantity = rows.stream().mapToLong(Row::quantity).sum();
        if (quantity > MAX_QUANTITY) {
            throw new MalformedRow(
                    last.number(),
                    "its invoice has %,d units of %s, but an order takes at most %,d"
                            .formatted(quantity, last.stockCode(), MAX_QUANTITY));
        }
        return new Line(last.stockCode(), (int) quantity);
    }

    private static String shortened(String name) {
        return name.length() <= MAX_NAME_LENGTH
                ? name
                : name.substring(0, MAX_NAME_LENGTH - (Character.isLowSurrogate(name.charAt(MAX_NAME_LENGTH)) ? 1 : 0));
    }

    /** The earliest wins a tie. */
    private static <T> Optional<T> commonest(Stream<T> values) {
        return groups(values.toList(), value -> value).stream()
                .reduce((best, next) -> next.size() > best.size() ? next : best)
                .map(List::getFirst);
    }

    /** In the order of first appearance. */
    private static <T, K> Collection<List<T>> groups(List<T> items, Function<T, K> key) {
        return items.stream()
                .collect(groupingBy(key, LinkedHashMap::new, toList()))
                .values();
    }
}
