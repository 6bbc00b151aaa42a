package dev.hotcart.catalog.read;

import static java.util.Objects.requireNonNullElse;

import dev.hotcart.common.Problem;
import java.math.BigInteger;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Finds products by their handles. One that was never given a handle has an implicit one, made from its id. */
@Repository
public class Handles {
    private static final String PREFIX = "hotcart-";
    private static final Pattern IMPLICIT = Pattern.compile(PREFIX + "[1-9]\\d{0,18}");

    private final JdbcClient jdbc;

    Handles(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public static String implicit(long id) {
        return PREFIX + id;
    }

    public Map<String, Long> idsOf(Collection<String> handles) {
        List<BigInteger> ids = Stream.concat(
                        Stream.of(BigInteger.ZERO),
                        handles.stream()
                                .filter(IMPLICIT.asMatchPredicate())
                                .map(handle -> new BigInteger(handle.substring(PREFIX.length()))))
                .toList();
        Map<String, Long> found = new HashMap<>();
        jdbc.sql("""
                SELECT id, handle FROM product FORCE INDEX (one_per_handle) WHERE handle IN (:handles)
                UNION ALL SELECT id, handle FROM product FORCE INDEX (PRIMARY) WHERE id IN (:ids) AND handle IS NULL""").param("handles", handles).param("ids", ids).query(row -> {
            found.put(requireNonNullElse(row.getString(2), implicit(row.getLong(1))), row.getLong(1));
        });
        return found;
    }

    /** By id. */
    public Map<Long, String> ofListedProducts(int skipped, int most) {
        Map<Long, String> handles = new LinkedHashMap<>();
        jdbc.sql("SELECT id, handle FROM product WHERE NOT (archived OR draft) ORDER BY id LIMIT ? OFFSET ?")
                .params(most, skipped)
                .query(row -> {
                    handles.put(row.getLong(1), requireNonNullElse(row.getString(2), implicit(row.getLong(1))));
                });
        return handles;
    }

    public void requireFree(@Nullable String handle, long productId) {
        long owner = handle == null ? productId : idsOf(List.of(handle)).getOrDefault(handle, productId);
        if (owner != productId) {
            throw Problem.conflict("handle-taken", "The product " + owner + " has this handle.");
        }
    }
}
