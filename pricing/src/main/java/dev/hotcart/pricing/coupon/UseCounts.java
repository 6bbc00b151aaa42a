package dev.hotcart.pricing.coupon;

import static java.util.Objects.requireNonNull;

import dev.hotcart.common.MultiRowInsert;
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

    UseCounts(JdbcTemplate jdbc, JdbcClient client) {
        this.jdbc = jdbc;
        this.client = client;
    }

    public Map<CouponUse, Long> of(Set<CouponUse> uses) {
        Map<CouponUse, Long> counts = new HashMap<>();
        if (!uses.isEmpty()) {
            client.sql("SELECT code_key, customer_id, uses FROM coupon_use WHERE (code_key, customer_id) IN (:pairs)")
                    .param(
                            "pairs",
                            uses.stream()
                                    .map(use -> new Object[] {use.code(), use.customerId()})
                                    .toList())
                    .query(row -> {
                        counts.put(new CouponUse(row.getString(1), row.getLong(2)), row.getLong(3));
                    });
        }
        return counts;
    }

    /**
     * Answers false if a coupon is not as it was {@code read}, or has too few uses left. Uses are added, not compared,
     * so two instances that share a hot coupon conflict only over its last ones.
     */
    public boolean takeInAll(SortedMap<String, Long> uses, Map<String, Coupon> read) {
        List<Object[]> updates = new ArrayList<>();
        uses.forEach((key, count) -> updates.add(
                new Object[] {count, key, requireNonNull(read.get(key)).version(), count}));
        int[] matched = jdbc.batchUpdate("""
                UPDATE coupon SET uses = uses + ?
                WHERE code_key = ? AND version = ? AND (max_uses IS NULL OR uses + ? <= max_uses)""", updates);
        return IntStream.of(matched).allMatch(rows -> rows == 1);
    }

    public void returnInAll(SortedMap<String, Long> uses) {
        List<Object[]> updates = new ArrayList<>();
        uses.forEach((key, count) -> updates.add(new Object[] {count, key}));
        jdbc.batchUpdate("UPDATE coupon SET uses = uses - ? WHERE code_key = ?", updates);
    }

    /** Negative counts give uses back. Every coupon is counted, so a limit that is set later sees the earlier uses. */
    public void addForCustomers(Map<CouponUse, Long> counts) {
        MultiRowInsert upsert = new MultiRowInsert("coupon_use (code_key, customer_id, uses)");
        counts.forEach((use, count) -> upsert.add(use.code(), use.customerId(), count));
        upsert.executeOrUpdate(jdbc, "uses = coupon_use.uses + new.uses");
    }
}
