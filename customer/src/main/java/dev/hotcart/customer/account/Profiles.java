package dev.hotcart.customer.account;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hotcart.common.mysql.Placeholders;
import dev.hotcart.customer.CustomerProfile;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.stereotype.Repository;

@Repository
public class Profiles {
    public static final int MAX_GUESTS = 1_000;
    private static final int MAX_PEOPLE_REMEMBERED = 100_000;

    /** The person of someone who can order never changes. */
    private final Cache<Long, Long> people =
            Caffeine.newBuilder().maximumSize(MAX_PEOPLE_REMEMBERED).build();

    private final JdbcTemplate jdbc;

    Profiles(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    public List<CustomerProfile> of(Collection<Long> ids) {
        if (ids.isEmpty()) {
            return List.of();
        }
        return jdbc.query(
                "SELECT id, COALESCE(guest_email, email) AS email, name, created_at, email_verified, blocked, erased, person_id <=> 0 AS guest, language FROM customer WHERE id IN ("
                        + Placeholders.of(ids.size()) + ")",
                (row, _) -> toProfile(row),
                ids.toArray());
    }

    public Map<Long, Long> peopleOf(Collection<Long> ids) {
        return people.getAll(ids, unknown -> {
            Map<Long, Long> found = new HashMap<>();
            unknown.forEach(id -> found.put(id, id));
            RowCallbackHandler collect = row -> found.put(row.getLong(1), row.getLong(2));
            jdbc.query(
                    "SELECT id, person_id FROM customer WHERE person_id IS NOT NULL AND id IN ("
                            + Placeholders.of(unknown.size()) + ")",
                    collect,
                    unknown.toArray());
            return found;
        });
    }

    public Set<Long> erasedAmong(Collection<Long> ids) {
        return ids.isEmpty()
                ? Set.of()
                : Set.copyOf(jdbc.query(
                        "SELECT id FROM customer WHERE erased AND id IN (" + Placeholders.of(ids.size()) + ")",
                        (row, _) -> row.getLong(1),
                        ids.toArray()));
    }

    public Optional<Long> idOf(String email) {
        return jdbc
                .query("SELECT id FROM customer WHERE email = ?", (row, _) -> row.getLong(1), Accounts.normalize(email))
                .stream()
                .findFirst();
    }

    /** The newest, if there are very many. */
    public List<Long> guestsAt(String email) {
        return jdbc.query(
                "SELECT id FROM customer WHERE guest_email = ? AND password_hash IS NULL ORDER BY id DESC LIMIT "
                        + MAX_GUESTS,
                (row, _) -> row.getLong(1),
                Accounts.normalize(email));
    }

    /** Those who have bought with the address that this account has proven. */
    public List<Long> guestsOf(long accountId) {
        return of(List.of(accountId)).stream()
                .filter(CustomerProfile::emailVerified)
                .flatMap(account -> guestsAt(account.email()).stream())
                .toList();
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
                !erased && !email.equals(Customer.demoAddress(id)),
                row.getBoolean("guest"),
                row.getString("language"));
    }
}
