package dev.hotcart.drop.books;

import dev.hotcart.order.Auditor;
import dev.hotcart.order.OrderBooks;
import dev.hotcart.order.OrderStatus;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** P12: no one has more than a drop allows. P13: each winner has one order, and no better entry was passed over. */
@Component
class DropAudit implements Auditor {
    private static final String MISMATCHES = """
            SELECT CONCAT('drop ', drop_id) AS subject,
                   CONCAT('a person has ', SUM(ordered), ' units, counted as ', SUM(used), ', of ', limit_per_customer) AS detail
            FROM (SELECT drop_id, person, used, 0 AS ordered FROM drop_allowance
                  UNION ALL SELECT drop_id, person, 0, units FROM drop_line WHERE NOT lapsed) AS units
            JOIN product_drop ON id = drop_id
            GROUP BY drop_id, person, limit_per_customer
            HAVING SUM(ordered) != SUM(used) OR SUM(ordered) > limit_per_customer
            UNION ALL
            SELECT CONCAT('entry ', e.id), CONCAT('is ', e.state, ', but its order says otherwise')
            FROM drop_entry e LEFT JOIN drop_line l ON l.order_id = e.order_id AND l.entry_id = e.id
            WHERE e.state IN ('WON', 'LAPSED') AND NOT l.lapsed <=> (e.state = 'LAPSED')
            UNION ALL
            SELECT CONCAT('order ', l.order_id), 'is not the order that its entry won'
            FROM drop_line l LEFT JOIN drop_entry e ON e.id = l.entry_id AND e.state IN ('WON', 'LAPSED')
            WHERE l.entry_id IS NOT NULL AND NOT e.order_id <=> l.order_id
            UNION ALL
            SELECT CONCAT('drop ', drop_id), CONCAT('an entry for ', sku, ' waits, though a worse one has won')
            FROM (SELECT drop_id, sku, quantity, MIN(place) AS place FROM drop_entry WHERE state = 'WAITING' AND sku != ''
                  GROUP BY drop_id, sku, quantity) AS best_waiting
            JOIN (SELECT drop_id, sku, quantity, MAX(place) AS place FROM drop_entry WHERE state IN ('WON', 'LAPSED')
                  GROUP BY drop_id, sku, quantity) AS worst_winner USING (drop_id, sku)
            WHERE best_waiting.place < worst_winner.place AND best_waiting.quantity <= worst_winner.quantity
            UNION ALL
            SELECT CONCAT('order ', order_id), 'was placed in a line without a turn'
            FROM drop_line JOIN product_drop d ON d.id = drop_id WHERE d.mode = 'LINE' AND entry_id IS NULL
            UNION ALL
            SELECT CONCAT('drop ', drop_id), 'someone in its line has had no turn, though a worse place has'
            FROM drop_entry WHERE sku = '' GROUP BY drop_id
            HAVING MIN(IF(state = 'WAITING' AND turn_ends_at IS NULL, place, NULL)) < MAX(IF(turn_ends_at IS NULL, NULL, place))
            LIMIT ?""";

    private final JdbcClient jdbc;
    private final DropLines lines;

    DropAudit(JdbcClient jdbc, DropLines lines) {
        this.jdbc = jdbc;
        this.lines = lines;
    }

    static boolean isAbandoned(@Nullable OrderStatus status) {
        return status == OrderStatus.CANCELLED || status == OrderStatus.CLOSED;
    }

    @Override
    public String rule() {
        return "drops";
    }

    @Override
    public List<OrderBooks.Mismatch> mismatches(int limit) {
        List<OrderBooks.Mismatch> found = new ArrayList<>(jdbc.sql(MISMATCHES)
                .param(limit)
                .query(new DataClassRowMapper<>(OrderBooks.Mismatch.class))
                .list());
        lines.forEach(null, line -> {
            if (found.size() < limit && (line.status() == null || line.lapsed() != isAbandoned(line.status()))) {
                found.add(new OrderBooks.Mismatch(
                        "order " + line.orderId(),
                        "is " + line.status() + ", but its drop counts it as "
                                + (line.lapsed() ? "lapsed" : "standing")));
            }
        });
        return found;
    }
}
