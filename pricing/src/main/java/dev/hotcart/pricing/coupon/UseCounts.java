package dev.hotcart.pricing.coupon;

import static java.util.Objects.requireNonNull;

import dev.hotcart.common.mysql.MultiRowInsert;
import dev.hotcart.common.mysql.RowLocks;
import dev.hotcart.pricing.CouponCount;
import dev.hotcart.pricing.CouponUse;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.IntStream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** How often coupons are used, in all and by each customer. Coupons' rows are always updated in the order of their keys. */
@Repository
public class UseCounts {

    private final JdbcTemplate jdbc;
    private final JdbcClient client;
    private final RowLocks<String> locks;

    UseCounts(JdbcTemplate jdbc, JdbcClient client) {
        this.jdbc = jdbc;
        this.client = client;
        this.locks = new RowLocks<>(client, "coupon", "code_key", String.class);
    }

    public void lock(Set<String> keys) {
        locks.lock(keys);
    }

    public Map<String, CouponCount> all() {
        Map<String, CouponCount> counts = new HashMap<>();
        client.sql("""
                SELECT c.code, c.uses, COALESCE(SUM(u.uses), 0) AS of_customers, COALESCE(MAX(u.uses), 0),
                       (c.uses > c.max_uses OR (c.version = 1 AND MAX(u.uses) > c.max_uses_per_customer)) IS NOT TRUE
                FROM coupon c LEFT JOIN coupon_use u USING (code_key)
                GROUP BY c.code_key HAVING c.uses != 0 OR of_customers != 0""").query(row -> {
            counts.put(
                    row.getString(1),
                    new CouponCount(row.getLong(2), row.getLong(3), row.getLong(4), row.getBoolean(5)));
        });
        return counts;
    }

    public Map<CouponUse, Long> of(Set<CouponUse> uses) {
        Map<CouponUse, Long> counts = new HashMap<>();
        if (!uses.isEmpty()) {
            client.sql("SELECT code_key, person_id, uses FROM coupon_use WHERE (code_key, person_id) IN (:pairs)")
                    .param(
                            "pairs",
                            uses.stream()
                                    .map(use -> new Object[] {use.code(), use.personId()})
                                    .toList())
                    .query(row -> {
                        counts.put(new CouponUse(row.getString(1), row.getLong(2)), row.getLong(3));
                    });
        }
        return counts;
    }

    /**
     * Returns false if a coupon is not as it was {@code read}, or has too few uses left. Uses are added, not compared,
     * so two instances that share a hot coupon conflict only over its last ones.
     */
    public boolean takeInAll(SortedMap<String, Long> uses, Map<String, Coupon> read) {
        if (uses.isEmpty()) {
            return true;
        }
        lock(uses.keySet());
        List<Object[]> updates = new ArrayList<>();
        uses.forEach((key, count) -> updates.add(
                new Object[] {count, count, key, requireNonNull(read.get(key)).version(), count}));
        int[] matched = jdbc.batchUpdate("""
                UPDATE coupon SET uses = uses + ?, ever_used = ever_used + ?
                WHERE code_key = ? AND version = ? AND (max_uses IS NULL OR uses + ? <= max_uses)""", updates);
        return IntStream.of(matched).allMatch(rows -> rows == 1);
    }

    public void returnInAll(SortedMap<String, Long> uses) {
        lock(uses.keySet());
        List<Object[]> updates = new ArrayList<>();
        uses.forEach((key, count) -> updates.add(new Object[] {count, key}));
        jdbc.batchUpdate("UPDATE coupon SET uses = uses - ? WHERE code_key = ?", updates);
    }

    /** Negative counts give uses back. Every coupon is counted, so a limit that is set later sees the earlier uses. */
    public void addForCustomers(Map<CouponUse, Long> counts) {
        MultiRowInsert upsert = new MultiRowInsert("coupon_use (code_key, person_id, uses)");
        counts.forEach((use, count) -> upsert.add(use.code(), use.personId(), count));
        upsert.executeOrUpdate(jdbc, "uses = coupon_use.uses + new.uses");
    }
}
