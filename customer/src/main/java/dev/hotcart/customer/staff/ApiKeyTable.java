package dev.hotcart.customer.staff;

import dev.hotcart.common.Paging;
import dev.hotcart.customer.security.Role;
import dev.hotcart.redis.CacheSource;
import dev.hotcart.redis.Versioned;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

@Repository
class ApiKeyTable implements CacheSource<ApiKey> {
    /** A key has only two versions. */
    static final long CREATED = 1;

    static final long REVOKED = 2;

    private final JdbcClient jdbc;

    ApiKeyTable(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public Map<String, Versioned<ApiKey>> load(Collection<String> tokenHashes) {
        Map<String, Versioned<ApiKey>> keys = new HashMap<>();
        jdbc.sql("SELECT * FROM customer_api_key WHERE token_hash IN (:hashes)")
                .param("hashes", tokenHashes)
                .query(row -> {
                    ApiKey key = toKey(row);
                    keys.put(
                            row.getString("token_hash"),
                            key.revoked() ? new Versioned<>(REVOKED, null) : new Versioned<>(CREATED, key));
                });
        return keys;
    }

    Optional<ApiKey> find(long id) {
        return jdbc.sql("SELECT * FROM customer_api_key WHERE id = ?")
                .param(id)
                .query((row, _) -> toKey(row))
                .optional();
    }

    List<ApiKey> newestInUse(Paging paging) {
        return jdbc.sql("SELECT * FROM customer_api_key WHERE id < ? AND NOT revoked ORDER BY id DESC LIMIT ?")
                .params(paging.beforeId(), paging.rowsToRead())
                .query((row, _) -> toKey(row))
                .list();
    }

    void insert(ApiKey key, String tokenHash) {
        jdbc.sql("INSERT INTO customer_api_key (id, token_hash, name, role, created_at) VALUES (?, ?, ?, ?, ?)")
                .params(key.id(), tokenHash, key.name(), key.role().name(), key.createdAt())
                .update();
    }

    boolean revoke(long id) {
        return jdbc.sql("UPDATE customer_api_key SET revoked = TRUE WHERE id = ? AND NOT revoked")
                        .param(id)
                        .update()
                == 1;
    }

    Optional<String> tokenHashOf(long id) {
        return jdbc.sql("SELECT token_hash FROM customer_api_key WHERE id = ?")
                .param(id)
                .query((row, _) -> row.getString(1))
                .optional();
    }

    private static ApiKey toKey(ResultSet row) throws SQLException {
        return new ApiKey(
                row.getLong("id"),
                row.getString("name"),
                Role.valueOf(row.getString("role")),
                row.getTimestamp("created_at").toInstant(),
                row.getBoolean("revoked"),
                null);
    }
}
