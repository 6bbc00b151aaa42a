package dev.hotcart.order.rules;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;

import dev.hotcart.catalog.Offer;
import dev.hotcart.catalog.Sale;
import dev.hotcart.common.mysql.MultiRowInsert;
import dev.hotcart.common.mysql.Placeholders;
import dev.hotcart.customer.Customers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.stereotype.Repository;

/** How much of a sale's limit each person has used. It changes only together with the SKU's stock row. */
@Repository
class SaleAllowances {

    record Key(long saleId, long personId) {}

    private record Taken(long saleId, long customerId, long units) {}

    private final JdbcTemplate jdbc;
    private final Customers customers;

    SaleAllowances(JdbcTemplate jdbc, Customers customers) {
        this.jdbc = jdbc;
        this.customers = customers;
    }

    /** The running sale, if it limits each customer. */
    static Optional<Sale> limitedSaleOf(Offer offer) {
        return Optional.ofNullable(offer.sale()).filter(sale -> sale.limitPerCustomer() != null);
    }

    Map<Key, Long> used(Set<Key> keys) {
        Map<Key, Long> used = new HashMap<>();
        if (!keys.isEmpty()) {
            RowCallbackHandler collect = row -> used.put(new Key(row.getLong(1), row.getLong(2)), row.getLong(3));
            jdbc.query(
                    "SELECT sale_id, person_id, used FROM sale_allowance WHERE (sale_id, person_id) IN ("
                            + Placeholders.ofPairs(keys.size()) + ")",
                    collect,
                    keys.stream()
                            .flatMap(key -> Stream.of(key.saleId(), key.personId()))
                            .toArray());
        }
        return used;
    }

    /** Gives back what these orders took. */
    void release(List<Long> orderIds) {
        List<Taken> taken = jdbc.query(
                """
                    SELECT limited_sale_id, customer_id, SUM(quantity) FROM orders JOIN order_line ON order_id = id
                    WHERE id IN (%s) AND limited_sale_id IS NOT NULL
                    GROUP BY limited_sale_id, customer_id""".formatted(Placeholders.of(orderIds.size())),
                (row, _) -> new Taken(row.getLong(1), row.getLong(2), row.getLong(3)),
                orderIds.toArray());
        LongUnaryOperator people =
                customers.peopleOf(taken.stream().map(Taken::customerId).toList());
        add(taken.stream()
                .collect(groupingBy(
                        each -> new Key(each.saleId(), people.applyAsLong(each.customerId())),
                        summingLong(each -> -each.units()))));
    }

    void add(Map<Key, Long> units) {
        MultiRowInsert upsert = new MultiRowInsert("sale_allowance (sale_id, person_id, used)");
        units.forEach((key, quantity) -> upsert.add(key.saleId(), key.personId(), quantity));
        upsert.executeOrUpdate(jdbc, "used = sale_allowance.used + new.used");
    }
}
