package dev.hotcart.drop.limit;

import dev.hotcart.common.mysql.MultiRowInsert;
import dev.hotcart.common.mysql.Placeholders;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.stereotype.Repository;

/** What each person has ordered in each drop. */
@Repository
class Allowances {
    /** A line of an order. {@code entryId} is null in an open drop. */
    record Taken(
            long orderId,
            String sku,
            Person person,
            int units,
            @Nullable Long entryId) {}

    private final JdbcTemplate jdbc;

    Allowances(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    Map<Person, Long> usedBy(Set<Person> people) {
        if (people.isEmpty()) {
            return Map.of();
        }
        return unitsByPerson(
                "SELECT drop_id, person, used FROM drop_allowance WHERE (drop_id, person) IN ("
                        + Placeholders.ofPairs(people.size()) + ")",
                people.stream()
                        .flatMap(person -> Stream.of(person.dropId(), person.key()))
                        .toArray());
    }

    /** Returns what these people have used now. Their rows stay locked, so that is all that anyone took before. */
    Map<Person, Long> take(List<Taken> lines) {
        MultiRowInsert insert = new MultiRowInsert("drop_line (order_id, sku, drop_id, person, units, entry_id)");
        SortedMap<Person, Long> units = new TreeMap<>();
        for (Taken line : lines) {
            insert.add(
                    line.orderId(),
                    line.sku(),
                    line.person().dropId(),
                    line.person().key(),
                    line.units(),
                    line.entryId());
            units.merge(line.person(), (long) line.units(), Long::sum);
        }
        insert.execute(jdbc);
        add(units);
        return usedBy(units.keySet());
    }

    void release(List<Long> orderIds) {
        String ofTheOrders = " WHERE order_id IN (" + Placeholders.of(orderIds.size()) + ")";
        SortedMap<Person, Long> units = unitsByPerson(
                "SELECT drop_id, person, -SUM(units) FROM drop_line" + ofTheOrders + " GROUP BY drop_id, person",
                orderIds.toArray());
        if (!units.isEmpty()) {
            jdbc.update("UPDATE drop_line SET lapsed = TRUE" + ofTheOrders, orderIds.toArray());
            add(units);
        }
    }

    /** Sorted, so that all transactions lock these rows in one order. */
    private void add(SortedMap<Person, Long> units) {
        MultiRowInsert upsert = new MultiRowInsert("drop_allowance (drop_id, person, used)");
        units.forEach((person, count) -> upsert.add(person.dropId(), person.key(), count));
        upsert.executeOrUpdate(jdbc, "used = drop_allowance.used + new.used");
    }

    private SortedMap<Person, Long> unitsByPerson(String query, Object[] parameters) {
        SortedMap<Person, Long> units = new TreeMap<>();
        RowCallbackHandler collect = row -> units.put(new Person(row.getLong(1), row.getString(2)), row.getLong(3));
        jdbc.query(query, collect, parameters);
        return units;
    }
}
