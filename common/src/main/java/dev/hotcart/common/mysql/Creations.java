package dev.hotcart.common.mysql;

import dev.hotcart.common.Created;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.Sha256;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/**
 * Makes an admin's create safe to repeat. The key commits together with what it made, and a repeat gets that as it now
 * stands. Without a key it just creates.
 */
@Component
public class Creations {
    private record Earlier(String fingerprint, String ids) {}

    private final JdbcClient jdbc;
    private final Transactions transactions;
    private final JsonMapper json;

    Creations(JdbcClient jdbc, Transactions transactions, JsonMapper json) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.json = json;
    }

    /** @param request its type's name and its JSON tell a repeat from another request */
    public <T> Created<T> once(
            @Nullable IdempotencyKey key,
            Object request,
            Supplier<T> create,
            ToLongFunction<T> idOf,
            LongFunction<T> read) {
        Created<List<T>> one =
                manyOnce(key, request, () -> List.of(create.get()), idOf, ids -> List.of(read.apply(ids.getFirst())));
        return new Created<>(one.resource().getFirst(), one.replayed());
    }

    public <T> Created<List<T>> manyOnce(
            @Nullable IdempotencyKey key,
            Object request,
            Supplier<List<T>> create,
            ToLongFunction<T> idOf,
            Function<List<Long>, List<T>> read) {
        if (key == null) {
            return new Created<>(create.get(), false);
        }
        String fingerprint = Sha256.hexOf(request.getClass().getSimpleName() + json.writeValueAsString(request));
        return transactions.call(() -> {
            Optional<Earlier> earlier = under(key);
            if (earlier.isPresent()) {
                if (!earlier.get().fingerprint().equals(fingerprint)) {
                    throw IdempotencyKey.reused();
                }
                return new Created<>(
                        read.apply(List.of(json.readValue(earlier.get().ids(), Long[].class))), true);
            }
            // First, so that a simultaneous repeat waits here, and then finds this row.
            jdbc.sql("INSERT INTO admin_creation VALUES (?, ?, ?, '[]')")
                    .params(key.callerId(), key.value(), fingerprint)
                    .update();
            List<T> made = create.get();
            jdbc.sql("UPDATE admin_creation SET ids = ? WHERE caller_id = ? AND idempotency_key = ?")
                    .params(
                            json.writeValueAsString(
                                    made.stream().mapToLong(idOf).toArray()),
                            key.callerId(),
                            key.value())
                    .update();
            return new Created<>(made, false);
        });
    }

    public boolean isUsed(@Nullable IdempotencyKey key) {
        return key != null && under(key).isPresent();
    }

    private Optional<Earlier> under(IdempotencyKey key) {
        return jdbc.sql("SELECT fingerprint, ids FROM admin_creation WHERE caller_id = ? AND idempotency_key = ?")
                .params(key.callerId(), key.value())
                .query(Earlier.class)
                .optional();
    }
}
