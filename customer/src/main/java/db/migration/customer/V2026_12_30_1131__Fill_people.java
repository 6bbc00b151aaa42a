package db.migration.customer;

import static java.util.stream.Collectors.joining;

import dev.hotcart.customer.Mailbox;
import java.util.List;
import org.flywaydb.core.api.migration.BaseJavaMigration;
import org.flywaydb.core.api.migration.Context;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** Gives each account with an address its person. It goes in slices, and can be run again after an interruption. */
public class V2026_12_30_1131__Fill_people extends BaseJavaMigration {
    private record Account(long id, String email) {}

    @Override
    public boolean canExecuteInTransaction() {
        return false;
    }

    @Override
    public void migrate(Context context) {
        JdbcTemplate jdbc = new JdbcTemplate(new SingleConnectionDataSource(context.getConnection(), true));
        for (List<Account> slice = after(0, jdbc);
                !slice.isEmpty();
                slice = after(slice.getLast().id(), jdbc)) {
            jdbc.update(
                    "UPDATE (VALUES %s) AS new (id, person_id) STRAIGHT_JOIN customer c ON c.id = new.id SET c.person_id = new.person_id"
                            .formatted(slice.stream()
                                    .map(account -> "ROW(" + account.id() + ","
                                            + Mailbox.of(account.email()).personId() + ")")
                                    .collect(joining(","))));
        }
    }

    private static List<Account> after(long id, JdbcTemplate jdbc) {
        return jdbc.query(
                "SELECT id, email FROM customer WHERE id > ? AND NOT erased ORDER BY id LIMIT 1000",
                (row, _) -> new Account(row.getLong(1), row.getString(2)),
                id);
    }
}
