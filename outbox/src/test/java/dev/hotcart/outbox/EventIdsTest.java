package dev.hotcart.outbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.common.Ids;
import dev.hotcart.common.mysql.NodeNumber;
import dev.hotcart.testkit.TestShop;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A consumer drops an event whose id it has seen, so no two running instances may share the node in their ids. */
class EventIdsTest {

    private final TestShop shop = TestShop.shared();
    private final JdbcClient sql = shop.backends().sql();

    @Test
    void whenStartNumbersWrapTheyPassOverTheNodesOfRunningInstances() {
        List<Long> numbers = sql.sql("SELECT number FROM instance_start ORDER BY number")
                .query(Long.class)
                .list();
        long first = numbers.get(numbers.size() - 2);

        // The second instance has lost its number, and the next one has the first's node.
        sql.sql("DELETE FROM instance_start WHERE number != ?").param(first).update();
        sql.sql("ALTER TABLE instance_start AUTO_INCREMENT = " + (first + Ids.NODES))
                .update();
        shop.bean(1, NodeNumber.class).renew();

        assertThat(nodeOf(0)).isEqualTo(first % Ids.NODES);
        assertThat(nodeOf(1)).isNotEqualTo(nodeOf(0));
        assertThat(sql.sql("SELECT number FROM instance_start")
                        .query(Long.class)
                        .list())
                .containsExactly(first, first + Ids.NODES + 1);
    }

    private long nodeOf(int instance) {
        return (shop.bean(instance, Ids.class).next() >> 12) % Ids.NODES;
    }
}
