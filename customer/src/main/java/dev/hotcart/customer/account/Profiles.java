package dev.hotcart.customer.account;

import dev.hotcart.common.mysql.Placeholders;
import dev.hotcart.customer.CustomerProfile;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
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
                "SELECT id, email, name, created_at, email_verified, blocked, erased FROM customer WHERE id IN ("
                        + Placeholders.of(ids.size()) + ")",
                (row, _) -> toProfile(row),
                ids.toArray());
    }

    public boolean isErased(long id) {
        return !jdbc.queryForList("SELECT 1 FROM customer WHERE id = ? AND erased", id)
                .isEmpty();
    }

    public Optional<Long> idOf(String email) {
        return jdbc
                .query("SELECT id FROM customer WHERE email = ?", (row, _) -> row.getLong(1), Accounts.normalize(email))
                .stream()
                .findFirst();
    }

    private static CustomerProfile toProfile(ResultSet row) throws SQLException {
        long id = row.getLong("id");
        String email = row.getString("email");
        boolean erased = row.getBoolean("erased");
        return new CustomerProfile(
                id,
                email,
                row.getString("name"),
                row.getTimestamp("created_at").toInstant(),
                row.getBoolean("email_verified"),
                erased || row.getBoolean("blocked"),
                !erased && !email.equals(Customer.demoAddress(id)));
    }
}
