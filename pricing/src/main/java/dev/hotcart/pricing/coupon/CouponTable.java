package dev.hotcart.pricing.coupon;

import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.pricing.arithmetic.Percents;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import tools.jackson.databind.json.JsonMapper;

/** Coupons are locked by their primary key only, so that checkout and the admin take the same locks. */
@Repository
public class CouponTable {

    private final JdbcClient jdbc;
    private final JsonMapper json;

    CouponTable(JdbcClient jdbc, JsonMapper json) {
        this.jdbc = jdbc;
        this.json = json;
    }

    public Map<String, Coupon> byKeys(Set<String> keys, boolean lock) {
        Map<String, Coupon> coupons = new HashMap<>();
        if (!keys.isEmpty()) {
            jdbc.sql(
                            lock
                                    ? "SELECT * FROM coupon FORCE INDEX (PRIMARY) WHERE code_key IN (:keys) ORDER BY code_key FOR UPDATE"
                                    : "SELECT * FROM coupon FORCE INDEX (PRIMARY) WHERE code_key IN (:keys)")
                    .param("keys", keys)
                    .query(row -> {
                        coupons.put(row.getString("code_key"), toCoupon(row));
                    });
        }
        return coupons;
    }

    public boolean exists(String key) {
        return jdbc.sql("SELECT EXISTS (SELECT 1 FROM coupon WHERE code_key = ?)")
                .param(key)
                .query(Boolean.class)
                .single();
    }

    Optional<Coupon> find(long id) {
        return jdbc.sql("SELECT * FROM coupon WHERE id = ?")
                .param(id)
                .query((row, _) -> toCoupon(row))
                .optional();
    }

    List<IssuedCode> codesOf(List<Long> ids) {
        return jdbc.sql("SELECT id, code FROM coupon WHERE id IN (:ids) ORDER BY id")
                .param("ids", ids)
                .query((row, _) -> new IssuedCode(row.getLong(1), row.getString(2)))
                .list();
    }

    Page<Coupon> list(String codePrefix, Paging paging) {
        List<Coupon> rows = jdbc.sql(
                        "SELECT * FROM coupon WHERE id < ? AND code_key LIKE ? ESCAPE '!' ORDER BY id DESC LIMIT ?")
                .params(
                        paging.beforeId(),
                        CouponCodes.keyOf(codePrefix).replaceAll("[!%_]", "!$0") + "%",
                        paging.rowsToRead())
                .query((row, _) -> toCoupon(row))
                .list();
        return paging.toPage(rows, Coupon::id);
    }

    /** The terms travel once, however many codes share them. */
    void insert(List<IssuedCode> codes, CouponDraft terms) {
        List<List<String>> rows = codes.stream()
                .map(issued -> List.of(CouponCodes.keyOf(issued.code()), Long.toString(issued.id()), issued.code()))
                .toList();
        withTerms(terms, """
                INSERT INTO coupon (code_key, id, code, percent_off, amount_off, free_shipping, skus, min_subtotal,
                                    starts_at, ends_at, max_uses, max_uses_per_customer)
                SELECT code_key, id, code, :percentOff, :amountOff, :freeShipping, :skus, :minSubtotal,
                       :startsAt, :endsAt, :maxUses, :maxUsesPerCustomer
                FROM JSON_TABLE(:rows, '$[*]' COLUMNS (
                    code_key VARCHAR(192) CHARSET utf8mb4 PATH '$[0]',
                    id BIGINT PATH '$[1]',
                    code VARCHAR(64) CHARSET utf8mb4 PATH '$[2]')) AS issued""").param("rows", json.writeValueAsString(rows)).update();
    }

    void update(CouponDraft draft) {
        withTerms(draft, """
                UPDATE coupon
                SET percent_off = :percentOff, amount_off = :amountOff, free_shipping = :freeShipping, skus = :skus,
                    min_subtotal = :minSubtotal, starts_at = :startsAt, ends_at = :endsAt, max_uses = :maxUses,
                    max_uses_per_customer = :maxUsesPerCustomer, version = version + 1
                WHERE code_key = :key""").param("key", CouponCodes.keyOf(draft.code())).update();
    }

    /** A start that is still ahead is dropped, so that the end is not before it. */
    void end(Coupon coupon, Instant now) {
        jdbc.sql("""
                UPDATE coupon SET starts_at = IF(starts_at < :now, starts_at, NULL), ends_at = :now, version = version + 1
                WHERE code_key = :key""")
                .param("now", now)
                .param("key", CouponCodes.keyOf(coupon.code()))
                .update();
    }

    private JdbcClient.StatementSpec withTerms(CouponDraft terms, String sql) {
        return jdbc.sql(sql)
                .param("percentOff", terms.percentOff() == null ? null : Percents.of(terms.percentOff()))
                .param("amountOff", terms.amountOff())
                .param("freeShipping", Boolean.TRUE.equals(terms.freeShipping()))
                .param("skus", terms.skus() == null ? null : json.writeValueAsString(terms.skus()))
                .param("minSubtotal", terms.minSubtotal())
                .param("startsAt", terms.startsAt())
                .param("endsAt", terms.endsAt())
                .param("maxUses", terms.maxUses())
                .param("maxUsesPerCustomer", terms.maxUsesPerCustomer());
    }

    private Coupon toCoupon(ResultSet row) throws SQLException {
        BigDecimal percentOff = row.getBigDecimal("percent_off");
        String skus = row.getString("skus");
        return new Coupon(
                row.getLong("id"),
                row.getString("code"),
                percentOff == null ? null : Percents.plain(percentOff),
                row.getObject("amount_off", Long.class),
                row.getBoolean("free_shipping"),
                skus == null ? null : new LinkedHashSet<>(List.of(json.readValue(skus, String[].class))),
                row.getObject("min_subtotal", Long.class),
                instantOf(row.getTimestamp("starts_at")),
                instantOf(row.getTimestamp("ends_at")),
                row.getObject("max_uses", Integer.class),
                row.getObject("max_uses_per_customer", Integer.class),
                row.getLong("uses"),
                row.getLong("ever_used"),
                row.getLong("version"));
    }

    private static @Nullable Instant instantOf(@Nullable Timestamp time) {
        return time == null ? null : time.toInstant();
    }
}
