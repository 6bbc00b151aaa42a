package db.migration.order;

import org.flywaydb.core.api.migration.BaseJavaMigration;
import org.flywaydb.core.api.migration.Context;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** An order of the first release costs the sum of its prices. It goes in slices, as a group refuses a transaction over 150 MB. */
public class V2026_12_30_1001__Fill_totals extends BaseJavaMigration {

    private static final int ORDERS_PER_SLICE = 100;

    @Override
    public boolean canExecuteInTransaction() {
        return false;
    }

    @Override
    public void migrate(Context context) {
        JdbcTemplate jdbc = new JdbcTemplate(new SingleConnectionDataSource(context.getConnection(), true));
        String endOfSlice =
                "SELECT MAX(id) FROM (SELECT id FROM orders WHERE id > ? AND subtotal IS NULL ORDER BY id LIMIT ?) AS slice";
        long after = 0;
        for (Long last;
                (last = jdbc.queryForObject(endOfSlice, Long.class, after, ORDERS_PER_SLICE)) != null;
                after = last) {
            // The lines first, so that a run that is interrupted finds their order again.
            jdbc.update(
                    "UPDATE order_line SET total = unit_price * quantity WHERE order_id > ? AND order_id <= ? AND total IS NULL",
                    after,
                    last);
            jdbc.update(
                    "UPDATE orders SET subtotal = total WHERE id > ? AND id <= ? AND subtotal IS NULL", after, last);
        }
    }
}
