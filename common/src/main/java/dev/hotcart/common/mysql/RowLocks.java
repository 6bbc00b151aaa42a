package dev.hotcart.common.mysql;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.mysql.cj.exceptions.MysqlErrorNumbers;
import dev.hotcart.common.capacity.RowsLocked;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Locks rows of one table for a batch, and gives up quickly on those that someone keeps locked. MySQL's own lock timeout
 * is a second at least, and does not say which row it waited for.
 */
public final class RowLocks<K> {

    /** Long enough for the batches that queue on a hot row, which giving up would send to the back. */
    private static final Duration USUAL_WAIT = Duration.ofMillis(700);

    private static final Duration WAIT_IF_STUCK = Duration.ofMillis(100);
    private static final Duration MEMORY = Duration.ofMinutes(1);
    private static final int MAX_REMEMBERED = 10_000;

    private final Map<K, Boolean> stuck = Caffeine.newBuilder()
            .expireAfterWrite(MEMORY)
            .maximumSize(MAX_REMEMBERED)
            .<K, Boolean>build()
            .asMap();

    private final JdbcClient jdbc;
    private final Class<K> keyType;
    private final String keysOfRows;

    public RowLocks(JdbcClient jdbc, String table, String primaryKey, Class<K> keyType) {
        this.jdbc = jdbc;
        this.keyType = keyType;
        this.keysOfRows =
                "%2$s FROM %1$s FORCE INDEX (PRIMARY) WHERE %2$s IN (:keys) ORDER BY %2$s".formatted(table, primaryKey);
    }

    /** Whether this row could not be had when it was last wanted. */
    private boolean isStuck(K key) {
        return stuck.containsKey(key);
    }

    /**
     * Locks those of the rows that exist, until the current transaction ends.
     *
     * @throws RowsLocked after which the transaction must be rolled back
     */
    public void lock(Collection<K> keys) {
        // The stuck ones first, so that no other row is held while they are waited for.
        lockWithin(keys.stream().filter(this::isStuck).toList(), WAIT_IF_STUCK);
        lockWithin(List.copyOf(keys), USUAL_WAIT);
    }

    private void lockWithin(List<K> keys, Duration wait) {
        Set<K> locked = keys.isEmpty() || tryLock(keys, wait) ? Set.of() : lockedByOthers(keys);
        keys.stream().filter(key -> !locked.contains(key)).forEach(stuck::remove);
        if (!locked.isEmpty()) {
            locked.forEach(key -> stuck.put(key, true));
            throw new RowsLocked(locked);
        }
    }

    private boolean tryLock(List<K> keys, Duration wait) {
        try {
            select("SELECT /*+ MAX_EXECUTION_TIME(" + wait.toMillis() + ") */ " + keysOfRows + " FOR UPDATE", keys);
            return true;
        } catch (DataAccessException e) {
            if (e.getMostSpecificCause() instanceof SQLException sql
                    && sql.getErrorCode() == MysqlErrorNumbers.ER_QUERY_TIMEOUT) {
                return false;
            }
            throw e;
        }
    }

    /** Takes all the others, so an empty answer means that the wait is over. */
    private Set<K> lockedByOthers(List<K> keys) {
        Set<K> existing = select("SELECT " + keysOfRows, keys);
        existing.removeAll(select("SELECT " + keysOfRows + " FOR UPDATE SKIP LOCKED", keys));
        return existing;
    }

    private Set<K> select(String sql, List<K> keys) {
        return new HashSet<>(jdbc.sql(sql)
                .param("keys", keys)
                .query((row, _) -> row.getObject(1, keyType))
                .list());
    }
}
