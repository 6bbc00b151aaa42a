package dev.hotcart.order;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Crowd.tally;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.hotcart.common.Unavailable;
import dev.hotcart.common.capacity.Deadline;
import dev.hotcart.common.mysql.MultiRowInsert;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Fault;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.dao.OptimisticLockingFailureException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;

class ConnectionPoolTest {

    private final TestShop shop = TestShop.shared();
    private final Client customer = shop.newCustomer();
    private final Item item = shop.newItem(100, 5);

    @Test
    void aLinkThatIsLostInAJdbcBatchIsAnOutage() {
        MultiRowInsert slow = new MultiRowInsert("sale_allowance (sale_id, person_id, used)");
        slow.add(0, 0, 0);
        slow.add(0, 0, 0);
        JdbcTemplate jdbc = shop.bean(0, JdbcTemplate.class);

        assertThatThrownBy(() ->
                        Deadline.in(Duration.ofSeconds(1)).run(() -> slow.executeOrUpdate(jdbc, "used = SLEEP(2)")))
                .matches(Unavailable::explains);
    }

    @Test
    void checkoutHasConnectionsWhenOtherWorkHasTakenAllThatItMay() throws SQLException {
        customer.order(item, 1).expect(201);
        DataSource pool = shop.bean(0, DataSource.class);
        List<Connection> taken = new ArrayList<>();
        try {
            assertThatThrownBy(() -> {
                        while (true) {
                            taken.add(pool.getConnection());
                        }
                    })
                    .isInstanceOf(SQLTransientConnectionException.class);

            customer.order(item, 1).expect(201);
        } finally {
            for (Connection connection : taken) {
                connection.close();
            }
        }
        shop.awaitHealth("UP");
    }

    @Test
    void aStatementEndsWithItsRequestsDeadline() {
        JdbcClient jdbc = shop.bean(0, JdbcClient.class);

        assertThatThrownBy(() -> Deadline.in(Duration.ofMillis(200))
                        .run(() -> jdbc.sql("DO SLEEP(3)").update()))
                .matches(Unavailable::explains);
    }

    @Test
    void aDuplicateKeyThatNeverGoesAwayIsNoPassingFault() {
        JdbcClient jdbc = shop.bean(0, JdbcClient.class);

        assertThatThrownBy(() -> shop.bean(0, Transactions.class)
                        .run(() ->
                                jdbc.sql("INSERT INTO shipment_turn VALUES (1)").update()))
                .isInstanceOf(DuplicateKeyException.class)
                .matches(failure -> !Unavailable.explains(failure));
    }

    @Test
    void aNestedCallThatLosesARaceLeavesTheRetryToTheOutermost() {
        Transactions transactions = shop.bean(0, Transactions.class);
        List<Integer> attempts = new ArrayList<>();

        int won = transactions.callWithAttempt(attempt -> transactions.call(() -> {
            attempts.add(attempt);
            if (attempts.size() == 1) {
                throw new OptimisticLockingFailureException("Lost");
            }
            return attempt;
        }));

        assertThat(won).isEqualTo(2);
        assertThat(attempts).containsExactly(1, 2);
    }

    @Test
    void aReadOnlyMysqlIsAnOutageAndItsConnectionsAreReplaced() {
        JdbcClient sql = shop.backends().sql();
        long newestConnection =
                sql.sql("SELECT CONNECTION_ID()").query(Long.class).single();
        Fault readOnly = () -> {
            sql.sql("SET GLOBAL super_read_only = ON").update();
            return () -> sql.sql("SET GLOBAL read_only = OFF").update();
        };

        shop.during(readOnly, () -> {
            assertThat(tally(atOnce(10, i -> customer.on(i).order(item, 1)))).isEqualTo(Map.of("503 unavailable", 10));
            item.reprice(200).expectProblem(503, "unavailable");
            shop.awaitHealth("DOWN");
            await().until(() ->
                    sql.sql("SELECT COUNT(*) FROM performance_schema.processlist WHERE db = DATABASE() AND id < ?")
                                    .param(newestConnection)
                                    .query(Long.class)
                                    .single()
                            == 0);
        });

        customer.order(item, 5).expect(201);
    }
}
