package db.migration.pricing;

import dev.hotcart.pricing.place.Regions;
import java.util.HashMap;
import java.util.Map;
import org.flywaydb.core.api.migration.BaseJavaMigration;
import org.flywaydb.core.api.migration.Context;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** A rate's region becomes its code. Text that names no region stays, and still matches an address with the same text. */
public class V2026_12_30_1101__Regions_as_codes extends BaseJavaMigration {
    @Override
    public void migrate(Context context) {
        JdbcTemplate jdbc = new JdbcTemplate(new SingleConnectionDataSource(context.getConnection(), true));
        Map<Long, String> codes = new HashMap<>();
        jdbc.query("SELECT id, country, region FROM tax_rate WHERE region IS NOT NULL", row -> {
            long id = row.getLong("id");
            Regions.find(row.getString("country"), row.getString("region")).ifPresent(code -> codes.put(id, code));
        });
        codes.forEach((id, code) -> jdbc.update("UPDATE tax_rate SET region = ? WHERE id = ?", code, id));
    }
}
