package dev.hotcart.customer.account;

import dev.hotcart.common.Placeholders;
import dev.hotcart.customer.CustomerProfile;
import java.util.Collection;
import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Repository;

@Repository
public class Profiles {
    private final JdbcTemplate jdbc;

    Profiles(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    public List<CustomerProfile> of(Collection<Long> ids) {
        if (ids.isEmpty()) {
            return List.of();
        }
        return jdbc.query(
                "SELECT id, email, created_at FROM customer WHERE id IN (" + Placeholders.of(ids.size()) + ")",
                (row, _) -> new CustomerProfile(
                        row.getLong(1), row.getString(2), row.getTimestamp(3).toInstant()),
                ids.toArray());
    }
}
